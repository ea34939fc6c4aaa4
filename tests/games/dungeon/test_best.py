"""`best` at its full effort: what it does in plain positions, and what it must never do."""

import json
from collections import Counter

import pytest

import lonetable
from lonetable.bots.playout import play_games
from lonetable.bots.thinker import Budget
from lonetable.common.languages import LANGUAGES
from lonetable.core.rng import Rng
from lonetable.core.steps import CHANCE
from lonetable.games.dungeon import BOX
from lonetable.games.dungeon.bots.best.bot import Best
from lonetable.games.dungeon.bots.best.evaluator import stored_evaluations
from lonetable.games.dungeon.narration.reasons import reason_for
from support.delves import TIE, delve, equip, meet, monster, room, small_game
from support.playing import play
from support.words import check_text

MODES = [{}, {"variant": "boss"}, {"mode": "coop", "variant": "boss"}, {"mode": "versus", "players": 3}]


def choice(state):
    return Best(state.game).decide(state, Rng(1)).text()


def positions(game, seed, bot=None):
    """Every step of a game, with the step that is made there."""
    state, dice, bot = game.start(), Rng(seed), bot or Best(game)
    while state.outcome is None:
        action = state.step.sample(state, dice) if state.turn == CHANCE else bot.decide(state, Rng(0))
        yield state, action
        state.do(action)


def test_the_weights_fit_the_features():
    state = delve(mode="coop")
    evaluator, widths = (
        Best(state.game).evaluator,
        {name: len(each.columns) for name, each in stored_evaluations().items()},
    )
    assert widths["classic"] == widths["boss"] == len(evaluator.extractor.features(state, state.hero()))
    assert widths["solo"] == widths["coop"] == widths["versus"] == len(evaluator.party_features(state))


def test_it_walks_to_a_quest_attempts_it_and_goes_home():
    assert choice(delve(under_way=["lift"], glory=0, quests=1)) == "move east"
    state = delve(at="cave", under_way=["lift"], glory=0, quests=1)
    assert choice(state) == "attempt lift"
    assert choice(play(state, "attempt lift", "roll 6")) == "move west"


def test_it_buys_what_helps_and_not_a_trinket():
    assert choice(delve(under_way=["hunt"], glory=3, shop=["coin", "sword", "cup"])) == "buy sword"


def test_it_keeps_the_glory_that_a_quest_asks_for():
    assert choice(delve(under_way=["tithe"], glory=3, shop=["coin", "sword", "cup"])) == "move east"


def test_it_begins_a_fight_with_every_point_in_hand():
    state = play(delve(at="hall", under_way=["hunt"], glory=0), "move east", "roll 6")
    assert choice(state) == "end"
    assert choice(play(state, "end")) == "attempt hunt"


def test_it_does_not_run_only_to_come_straight_back():
    assert choice(play(meet("bat", under_way=["lift"], glory=0), *TIE)).startswith("counter")


def test_it_does_not_leave_by_a_recall_the_room_that_it_came_for():
    cards = {"locations": {"cave": room(abilities=["use pay 1 glory: recall"])}}
    state = delve(at="cave", under_way=["lift"], quests=1, glory=30, shop=["coin", "cup", "crown"], cards=cards)
    assert choice(state) == "attempt lift"


@pytest.mark.parametrize("points", [0, 2])
def test_it_takes_a_recall_that_wins_at_once_however_near_the_way_out(points):
    cards = {"treasures": {"scroll": {"price": 1, "consumable": True, "abilities": ["use: recall"]}}}
    state = delve("gate cave", at="cave", under_way=["lift"], quests=1, gear=["scroll"], glory=0, cards=cards)
    state = equip(play(state, "attempt lift", "roll 6"), 0, points=points)
    assert choice(state) == "use scroll"
    assert play(state, "use scroll").outcome.winners == (0,)


@pytest.mark.parametrize(("life", "advised"), [(1, "end"), (2, "attempt hunt")])
def test_it_starts_no_fight_that_kills_before_a_roll(life, advised):
    cards = {"guardians": {"troll": monster(2, melee=2, abilities=["fight: wound 1"])}}
    state = equip(delve(at="cave", under_way=["hunt"], glory=0, cards=cards), 0, life=life)
    assert choice(state) == advised
    reason = BOX.narrate(state.game, "en").reason(state, state.read("end"), None)
    assert ("your last life" in reason) == (life == 1)


def test_life_and_less_work_raise_the_estimate():
    def estimate(under_way=("hunt", "lift", "seek"), hurt=0):
        state = delve(under_way=under_way, quests=len(under_way), hurt=hurt)
        return Best(state.game).estimate(state, 0)

    assert estimate(hurt=5) < estimate(hurt=3) < estimate() < estimate(["lift"])


def test_rivals_may_all_lose_and_a_lone_survivor_is_not_sure_to_win():
    def chances(state):
        return [Best(state.game).estimate(state, seat) for seat in range(state.game.seats)]

    position = {"under_way": ["hunt", "lift", "seek"], "hurt": 3}
    assert sum(chances(delve(mode="versus", last_alive=True, **position))) == pytest.approx(1)
    assert sum(chances(delve(mode="versus", **position))) < 0.99
    survivor = equip(delve(mode="versus", **position), 1, life=0, is_dead=True)
    assert chances(delve(mode="versus", **position))[0] < chances(survivor)[0] < 0.9
    assert chances(survivor)[1] == 0


@pytest.mark.parametrize("options", MODES)
def test_every_step_has_an_estimate_and_every_choice_a_reason(options):
    game = lonetable.load("dungeon", quests=2, **options)
    bot, narrators, worded = Best(game), [BOX.narrate(game, lang) for lang in LANGUAGES], set()
    bot.steps = 100
    for state, action in positions(game, 3, bot):
        chances = [bot.estimate(state, seat) for seat in range(game.seats)]
        assert all(0 <= chance <= 1 for chance in chances)
        assert sum(chances) <= 1 + 1e-9 if game.has_rivals else len(set(chances)) == 1
        for each in state.legal() if action.words()[0] not in worded else []:
            for narrator in narrators:
                check_text(narrator.lang, narrator.reason(state, each, None), each.text())
        if state.legal() and action.words()[0] not in worded:
            weighed = bot.weigh(state, Rng(0), Budget(bot.steps))
            assert weighed[0].action.text() == action.text()
            others = [each.chance for each in weighed[1:]]
            assert others == sorted(others, reverse=True)
        worded.add(action.words()[0])


def test_a_reason_names_where_the_step_leads():
    state = delve(under_way=["lift"], glory=0)
    assert reason_for(Best(state.game).evaluator, state, state.read("move east"))[1]["goal"] == "cave"
    state = equip(play(meet("ogre"), *TIE), 0, life=1)
    assert BOX.narrate(state.game, "en").reason(state, state.read("retreat west"), None).startswith("With 1 life left")


def test_its_caches_change_no_choice_and_no_figure():
    game = lonetable.load("dungeon", mode="versus", quests=1)
    veteran = Best(game)
    for number, (state, action) in enumerate(positions(game, 5, veteran)):
        if state.turn != CHANCE and number % 7 == 0:
            assert Best(game).decide(state, Rng(0)).text() == action.text()
            old, new = (bot.weigh(state, Rng(2), Budget(200)) for bot in (veteran, Best(game)))
            assert [each.chance for each in old] == [each.chance for each in new]


def test_a_seed_repeats():
    game = lonetable.load("dungeon", quests=1)
    first, second = ([action.text() for _, action in positions(game, 8)] for _ in range(2))
    assert first == second


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("position", [{}, {"variant": "boss"}, {"life": 1}])
def test_it_neither_stalls_nor_walks_in_circles(position, seed):
    """No position comes back with only the round changed, and the game ends long before the limit."""
    game, seen = lonetable.load("dungeon", quests=2, **position), Counter()
    bot = Best(game)
    bot.steps = 100
    for state, _ in positions(game, seed, bot):
        if state.step.name() == "choose-action":
            seen[json.dumps(state.save() | {"round": 0})] += 1
    assert state.round < 70
    assert max(seen.values(), default=0) <= 8  # a stubborn lock or pit is tried again


@pytest.mark.parametrize("options", MODES)
def test_with_hardly_any_steps_it_still_ends_its_games(options):
    game = small_game(**options)
    tally = play_games(game, [BOX.bot("best", game)] * game.seats, 1, 0, 2)
    assert "turn-limit" not in tally.reasons


def test_a_hint_weighs_the_choice_that_was_made_too():
    state = delve(under_way=["lift"], gear=["sword"], glory=0)
    weighed = Best(state.game).weigh(state, Rng(1), Budget(300), state.read("drop sword"))
    assert weighed[0].action.text() == "move east"
    assert next(each for each in weighed if each.action.text() == "drop sword").chance < weighed[0].chance


def test_a_step_away_from_the_quest_costs_chance():
    state = delve("lane gate hall cave", under_way=["lift"], glory=0, quests=1)
    chances = {each.action.text(): each.chance for each in Best(state.game).weigh(state, Rng(1), Budget(300))}
    assert chances["move west"] < chances["move east"] == pytest.approx(chances["end"])


def test_a_figure_does_not_depend_on_which_choice_is_advised():
    """With few steps the bot chooses as `steady` does, which is often something else."""
    game, differing = lonetable.load("dungeon", quests=2), 0
    bot = Best(game)
    for state, _ in positions(game, 3):
        if state.step.name() in ("place-location", "choose-first-card"):
            own, steadys = (bot.weigh(state, Rng(0), Budget(steps)) for steps in (2000, 19))
            differing += own[0].action.text() != steadys[0].action.text()
            figures = [{each.action.text(): each.chance for each in weighed} for weighed in (own, steadys)]
            assert figures[0] == pytest.approx(figures[1])
    assert differing


def test_a_blow_shows_the_average_of_the_chances_after_its_rolls():
    state = equip(play(meet("ogre"), *TIE), 0, life=1)
    bot = Best(state.game)

    def shown(position):
        if position.step.name() != "choose-in-fight":
            return {"": bot.chance(position, 0)}
        return {each.action.text(): each.chance for each in bot.weigh(position, Rng(0), Budget(2000))}

    rolled = [play(state.copy(), "fight", f"roll {one}", f"roll {two}") for one in range(1, 7) for two in range(1, 7)]
    assert shown(state)["fight"] == pytest.approx(sum(max(shown(each).values()) for each in rolled) / 36, abs=0.01)


def test_more_steps_look_further_into_a_fight():
    state, judged = play(meet("ogre"), *TIE), []
    for steps in (1, 2000):
        bot = Best(state.game)
        bot.weigh(state, Rng(0), Budget(steps))
        judged.append(bot.evaluator.budget.spent)
    assert judged[0] < judged[1]


def test_the_chances_of_a_race_allow_for_the_rival():
    state, chances = delve(mode="versus", under_way=["hunt", "lift", "seek"]), []
    for rival in ("best", "random"):
        bot = Best(state.game)
        bot.players = ["human", rival]
        chances.append(bot.estimate(state, 0))
    assert chances[0] + 0.05 < chances[1]


def test_a_choice_that_ends_the_game_shows_its_result():
    state = delve(under_way=["lift"], turn_limit=1)
    assert {each.action.text(): each.chance for each in Best(state.game).weigh(state, Rng(0), Budget(300))}["end"] == 0
