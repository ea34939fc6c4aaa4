"""The hint, the buttons, the review and `odds`, compared with each other and with the rules."""

import pytest

import lonetable
from lonetable.advice.analysis import Analysis
from lonetable.advice.hints import hint_question, weigh, worded_hint
from lonetable.bots.thinker import Budget
from lonetable.core.rng import Rng
from lonetable.games.dead_and_alive import BOX
from lonetable.games.dead_and_alive.bots.best.layout import AT_REST
from lonetable.games.dead_and_alive.bots.best.lookahead import Lookahead
from lonetable.games.dead_and_alive.bots.best.route import buildings_left
from lonetable.games.dead_and_alive.bots.best.whole_fights import WholeFights
from lonetable.games.dead_and_alive.bots.steady import Steady
from lonetable.games.dead_and_alive.chances.fight import FightOdds
from lonetable.games.dead_and_alive.chances.survival import Fighter, survival
from lonetable.games.dead_and_alive.narration import advice
from lonetable.table.table import Table
from support.best_play import best_value, fight_key, is_settled
from support.crossings import BANDAGE, SURVIVOR, ZOMBIES, fight, street
from support.playing import play

AXE = ("roll 9", "roll 5")


def at_the_last_fight(companions, zombies, lives):
    table = Table.open(lonetable.load("dead-and-alive", character="police", lives=lives, size=4), dice="real")
    for place, way in enumerate(["left", "left", "left", "up"]):
        for step in (f"move {way}", *(SURVIVOR if place < companions else (*BANDAGE, "drop bandage"))):
            table.act(0, step)
    for step in ("move up", *AXE, "give axe 1" if companions else "drop axe", "move up", *ZOMBIES[zombies]):
        table.act(0, step)
    return table


@pytest.mark.parametrize(("companions", "zombies", "lives"), [(0, 2, 3), (1, 2, 3), (2, 2, 2), (3, 4, 3)])
def test_in_the_last_building_every_figure_agrees(companions, zombies, lives):
    table = at_the_last_fight(companions, zombies, lives)
    assert [each.lives for each in table.state.companions] == [5] * companions
    state = table.state.copy()
    buttons = {each.text(): table.narrator("en").offer(state, each)["odds"]["chance"] for each in state.legal()}
    hint = worded_hint(table, weigh(*hint_question(table, 0)), "en")
    assert {each["offer"]["action"]: each["chance"] for each in hint["choices"]} == pytest.approx(buttons)
    assert (hint["choices"][0]["offer"]["action"], hint["exact"]) == (max(buttons, key=buttons.get), True)

    party = [Fighter(lives, state.hero.bag)] + [
        Fighter(it.lives, [it.weapon] if it.weapon else []) for it in state.companions
    ]
    assert survival(table.game, zombies, party).chance == pytest.approx(max(buttons.values()))

    table.act(0, "attack fists")
    analysis = Analysis(table, 0, BOX.bot("best", table.game))
    list(analysis.run(seconds=600))
    assert analysis.decisions[-1].cost == pytest.approx(max(buttons.values()) - buttons["attack fists"])
    assert analysis.chart[table.steps] == pytest.approx(buttons["attack fists"])


def test_where_a_fight_is_too_large_a_button_shows_only_what_is_sure(monkeypatch):
    def buttons(state):
        narrator = BOX.narrate(state.game, "en")
        return [narrator.offer_odds(state, action) for action in state.legal()]

    party = {"bag": ["pistol", "axe"], "companions": [3, (2, "bat")], "kill_on": 4}
    safe, risky = fight(2, lives=15, **party), fight(3, lives=1, **party)
    exact = buttons(safe)
    monkeypatch.setattr(advice, "FightOdds", lambda game, work: FightOdds(game, 0))
    assert buttons(risky) == [None] * 4
    for floor, true in zip(buttons(safe), exact, strict=True):
        assert floor["short"] == true["short"] == ">99%"
        assert floor["text"].startswith(">99% to live")
        assert floor["chance"] < true["chance"] <= floor["chance"] + floor["margin"]


def test_what_was_worked_out_for_other_lives_and_fights_changes_no_figure():
    game, known = fight(1).game, FightOdds(fight(1).game, 10**9)
    pistol = game.pack.items["pistol"]
    for zombies, lives in [(2, [3, 2]), (3, [8, 3]), (2, [3, 2]), (1, [1, 1])]:
        fresh = FightOdds(game, 10**9).survival(zombies, lives, [[pistol], []])
        assert known.survival(zombies, lives, [[pistol], []]) == pytest.approx(fresh, abs=1e-11)


def test_a_large_partys_fight_is_worth_what_the_rules_lead_to():
    state = fight(1, bag=["shotgun", "ammo", "fruit"], companions=[1, (1, "rifle")], size=4, lives=2)
    bot = BOX.bot("best", state.game)

    def worth_of(state):
        if not is_settled(state):
            return None
        return 0.0 if state.outcome else bot.values().of(state, buildings_left(state), AT_REST)

    assert bot.estimate(state, 0) == pytest.approx(best_value(state, fight_key, worth_of))


def test_a_fight_too_large_to_work_out_is_weighed_as_steady_would_fight_it():
    state = play(at_the_last_fight(2, 1, 2).state, "adjust companion 1 1", "adjust companion 2 1")
    bot, steady = BOX.bot("best", state.game), Steady(state.game)
    bot.in_advice = WholeFights(0, 0)
    assert not bot.is_exact(state)
    for each in bot.weigh(state, Rng(0), Budget(3 * bot.steps)):
        true = best_value(
            play(state.copy(), each.action.text()),
            fight_key,
            lambda state: state.outcome and float(bool(state.outcome.winners)),
            lambda state: [steady.choose(state, Rng(0)).text()],
        )
        assert abs(each.chance - true) < 1.5 * each.margin < 0.06


def test_between_fights_a_large_partys_figures_are_not_changed_to_suit_the_choice():
    state = street(["m16", "axe", "medkit", "fuel"], [4, (2, "bat"), 5], size=4)
    bot = BOX.bot("best", state.game)
    ahead, weighed = Lookahead(bot.values(), bot.in_advice, state), bot.weigh(state, Rng(0), Budget(1))
    assert [each.chance for each in weighed] == [ahead.worth(state, each.action) for each in weighed]


def test_a_reason_says_when_a_button_favours_another_attack():
    state = fight(1, bag=["axe"], lives=3)
    narrator, axe, fists = BOX.narrate(state.game, "en"), state.read("attack axe"), state.read("attack fists")
    assert "safer in this one fight" in narrator.reason(state, fists, axe)
    assert "safer" not in narrator.reason(state, axe, fists)
