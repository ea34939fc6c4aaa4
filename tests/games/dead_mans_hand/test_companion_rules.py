"""The companion held against the engine, and tapped at random."""

import json
import random
from collections import Counter
from itertools import product

import pytest

from lonetable.core.rng import Rng
from lonetable.core.snapshots import restore_snapshot, take_snapshot
from lonetable.core.steps import CHANCE
from lonetable.games.dead_mans_hand.companion import Miniatures
from lonetable.games.dead_mans_hand.companion.calculator import pairing
from lonetable.games.dead_mans_hand.companion.session import Notes, Session
from lonetable.games.dead_mans_hand.companion.taps import deeds, make_tap, settings
from lonetable.games.dead_mans_hand.companion.view import narrator_of, show_pairing, show_session
from lonetable.games.dead_mans_hand.narration.offers import offer_facts
from lonetable.games.dead_mans_hand.rules.activation import Shoot
from lonetable.games.dead_mans_hand.rules.modifiers import own_shot
from lonetable.games.dead_mans_hand.rules.nerve import sees_own_boss
from lonetable.games.dead_mans_hand.rules.pieces import OUT
from lonetable.games.dead_mans_hand.rules.replies import QuickShot
from lonetable.games.dead_mans_hand.rules.town.sight import CLEAR
from lonetable.games.dead_mans_hand.rules.turn import NEXT_MODEL, next_models
from lonetable.games.dead_mans_hand.rules.weapons import POINT_BLANK
from lonetable.packs.loading import load_game

MATCHES = [
    {"good": "lawmen", "bad": "outlaws", "good_gang": "boss gunhand dude:shotgun dude:shotgun dude:rifle dude"},
    {"good": "cowboys", "bad": "desperados"},
]
CLOSE_QUARTERS = [
    {"scene": "jailbreak-1", "good_gang": "dude dude:shotgun", "bad_gang": "dude dude:shotgun"},
    {"scene": "stranger-1", "bad_gang": "dude dude dude:shotgun"},
]


def copy_of(session):
    twin = Session(session.state.copy(), session.notes.model_copy(deep=True))
    twin.rng = session.rng
    return twin


def shots_on_the_map(options, seed):
    """Each shot that is offered in a game of random moves, with the state that offers it."""
    game, rng = load_game("dead-mans-hand", options | {"setup": "quick", "turn_limit": 5}), Rng(seed)
    state = game.blank()
    state.game.set_up(state)
    state.settle()
    while state.outcome is None:
        legal = [state.step.sample(state, rng)] if state.turn == CHANCE else state.legal()
        yield from ((state, action) for action in legal if isinstance(action, Shoot | QuickShot) and not state.brawls)
        state.do(legal[rng.below(len(legal))])


def ticked_in(state, action):
    """A companion with the same models, in which a player has ticked what the map shows."""
    is_quick = isinstance(action, QuickShot)
    shot = action.shot(state) if is_quick else own_shot(state, state.model(action.target), action.both_barrels)
    shooter, target, weapon = shot.shooter.number, shot.target.number, shot.shooter.recruit.weapon
    session = Session(state.copy(), Notes())
    session.state.push(NEXT_MODEL)
    session.state.actor().is_ready = True  # in the companion, until it is ticked as done
    is_near = shot.gap <= POINT_BLANK and weapon.point_blank
    band = "both-barrels" if shot.both_barrels else "point-blank" if is_near else "long" if shot.is_long() else "close"
    ticks = {"cover": shot.view(state) != CLEAR and not shot.ignores_cover, "in-the-way": shot.is_obstructed(state)}
    for tap in [
        f"line shooter {shooter}",
        f"line target {target}",
        f"line band {band}",
        *[f"line bonus {state.act.bonus}"] * (not is_quick),
        f"{shooter} moves {shot.moves}",
        *[f"line {name} yes" for name, is_so in (ticks | {"quick": is_quick}).items() if is_so],
        *[f"{target} sees-boss yes"]
        * (state.sides[shot.target.seat].gang.id == "lawmen" and sees_own_boss(state, shot.target)),
    ]:
        make_tap(session, f"set {tap}")
    return session


def test_the_calculator_gives_the_modifiers_and_odds_of_the_engines_own_shots():
    checked = set()
    for options, seed in [*product(MATCHES, (1, 2)), *product(CLOSE_QUARTERS, range(1, 9))]:
        for state, action in shots_on_the_map(options, seed):
            facts = offer_facts(state, action)
            names = frozenset(name for name, _ in facts["parts"])
            if names not in checked:
                checked.add(names)
                session = ticked_in(state, action)
                odds = show_pairing(narrator_of(session, "en"), pairing(session))["shot"]["odds"]
                assert pairing(session).modifiers().parts == facts["parts"]
                assert pairing(session).hindrance() is None
                assert odds == {result: facts[result] for result in odds}
    assert set().union(*checked) >= {
        "skill", "both-barrels", "point-blank", "long-range", "aim", "repeat", "running", "markers",
        "target-moved", "cover", "in-the-way", "boss", "card",
    }  # fmt: skip


def in_play(options):
    session = Session.open(load_game("dead-mans-hand", options | {"setup": "quick"}), real_cards=False)
    while session.phase != "play":
        make_tap(session, next(iter(deeds(session))))
    return session


def results_of(session, *taps_made):
    twin = copy_of(session)
    for tap in taps_made:
        if twin.phase == "asked" or tap is taps_made[0]:
            make_tap(twin, tap)
    return twin.state


@pytest.mark.parametrize(
    ("match", "ticks"),
    [(0, ["set 3 sees-boss yes", "set line band long"]), (1, ["mark 3", "mark 3", "set line cover yes"])],
)
def test_a_shots_odds_are_the_count_of_what_each_throw_does(match, ticks):
    session = in_play(MATCHES[match])
    for tap in [f"set line shooter {session.state.boss_of(1).number}", "set line target 3", *ticks]:
        make_tap(session, tap)
    before, counted = session.state.model(3).markers, Counter()
    for d20 in range(1, 21):
        for d10 in range(1, 11):
            target = results_of(session, f"fire {d20}", f"roll {d10}").model(3)
            result = "out" if target.status == OUT else ("miss", "one_marker", "two_markers")[target.markers - before]
            counted[result] += 0.5
    assert counted == Counter(show_session(session, "en")["calculator"]["shot"]["odds"])


def test_a_brawls_odds_are_the_count_of_what_each_throw_does():
    session = in_play(MATCHES[0])
    boss = session.state.boss_of(1).number
    for tap in (f"set line shooter {boss}", "set line target 3", "mark 3"):
        make_tap(session, tap)
    counted = Counter()
    for first in range(1, 11):
        for second in range(1, 11):
            state = results_of(session, "brawl", f"roll {first}", f"roll {second}")
            own, other = state.model(boss), state.model(3)
            result = "loses" if own.markers else "wins" if other.markers > 1 else "tie"
            counted[result + "-out" * (OUT in (own.status, other.status))] += 1
    assert counted == Counter(show_session(session, "en")["calculator"]["brawl"]["odds"])


def tapped(session, *taps):
    for tap in taps:
        make_tap(session, tap)
    return session


def in_order(**options):
    """Lawman 3 acts, and Outlaw 7 is next."""
    gang = "boss dude dude dude"
    session = in_play({"good_gang": gang, "bad_gang": gang} | options)
    return tapped(session, *[f"set {number} card 2" for number in range(1, 9)], "set 3 card a", "set 7 card k")


def parts_of(session):
    return dict(pairing(session).modifiers().parts)


def test_an_enemys_card_spoils_one_shot_and_its_aim_and_an_own_card_lasts_the_activation():
    session = tapped(in_order(), "set line target 6", "set 3 aims 1", "set line bonus 2", "set line spoiled 3")
    assert parts_of(session) == {"card": 2, "spoiled": -3}
    assert parts_of(tapped(session, "fire 2")) == {"repeat": -1, "card": 2}
    assert parts_of(tapped(session, "set line target 8")) == {"repeat": -1, "card": 2}
    assert parts_of(tapped(session, "set line shooter 6", "set line quick yes")) == {}
    assert parts_of(tapped(session, "fire 2"))["card"] == 2
    assert "card" not in parts_of(tapped(session, "set 3 acted yes", "set 3 acted no"))


@pytest.mark.parametrize(("stored", "part"), [(2, "card"), (-3, "spoiled")])
def test_cards_that_the_first_version_stored_as_one_figure_still_count(stored, part):
    restored = Miniatures.restore(in_order().state, {"line": {"target": 6, "bonus": stored}})
    assert parts_of(restored.session) == {part: stored}


QUICK = ["set line shooter 7", "set line quick yes"]


@pytest.mark.parametrize(
    ("taps", "hindrance"),
    [
        (QUICK, None),
        (["set 7 acted yes", *QUICK], "done"),
        (["set 7 acted yes", "set line shooter 7"], "done"),
        ([*QUICK, "fire 2", *QUICK], "done"),
        (["set 7 shots 1", *QUICK], "acting"),
        (["set 3 acted yes", *QUICK, "set line target 3"], "target-done"),
        (["set line shooter 6", "set line quick yes", "fire 2", *QUICK], "interrupted"),
    ],
)
def test_a_shot_that_the_rules_forbid_is_not_offered(taps, hindrance):
    session = tapped(in_order(), *taps)
    assert (pairing(session).hindrance(), "fire" in deeds(session)) == (hindrance, hindrance is None)


def test_the_surprised_take_no_quick_shot():
    session = in_play({"scene": "stranger-2"})
    surprised = next(model for model in session.state.models if model.is_surprised)
    assert (
        pairing(tapped(session, f"set line shooter {surprised.number}", "set line quick yes")).hindrance()
        == "surprised"
    )


def test_in_the_reckonings_first_turn_the_duellists_only_take_one_shot_each():
    session = in_play({"scene": "feud-2"})
    assert "brawl" not in deeds(session)
    assert not [tap for tap in settings(session) if "aims" in tap or "line bonus" in tap]
    assert pairing(tapped(copy_of(session), "set line quick yes")).hindrance() == "duellists"
    assert pairing(tapped(session, "fire 2")).hindrance() == "no-shots"
    assert pairing(tapped(session, "set line shooter 1")).hindrance() == "no-card"


def test_a_brawl_takes_cards_ends_the_activation_and_is_fought_once_a_turn():
    session = tapped(in_order(), "set line target 7", "set 3 brawl-bonus 2", "brawl", "roll 5", "roll 5")
    assert (session.state.model(7).markers, next_models(session.state)) == (2, [session.state.model(7)])
    assert "brawl" not in deeds(tapped(session, "set line target 3"))
    assert "brawl" in deeds(tapped(session, "set line target 4"))


def test_cover_stays_through_a_duck_and_goes_with_the_target():
    session = tapped(in_order(), "set line target 6", "set line cover yes", "set 6 acted yes")
    assert (pairing(session).target.number, parts_of(session)) == (6, {"cover": -1})
    assert "cover" not in parts_of(tapped(session, "fire 20"))


def test_big_nerve_cannot_overturn_a_scene_that_is_won():
    session = tapped(in_order(), *[f"set {number} status out" for number in (3, 4, 5, 6, 7, 8)], "end-turn")
    assert (session.state.outcome.winners, session.state.outcome.reason) == ((0,), "wiped-out")
    assert Miniatures(session).summary("en").endswith("turn 1. The Lawmen win")


@pytest.mark.parametrize(("story", "seed"), [("jailbreak", 0), ("feud", 1), ("stranger", 1)])
def test_any_taps_can_be_shown_and_saved_and_the_story_ends(story, seed):
    gangs = {side: MATCHES[seed][side] for side in ("good", "bad")}
    game, picker = load_game("dead-mans-hand", gangs | {"story": story, "turn_limit": 3}), random.Random(seed)
    session = Session.open(game, real_cards=bool(seed))
    session.rng = Rng(seed)
    for step in range(3000):
        view = show_session(session, "ru" if step % 2 else "en")
        assert all(view["log"] + view["checklist"])
        snapshot, rng = json.loads(json.dumps(take_snapshot(session.state))), session.rng
        session = Session(restore_snapshot(game, snapshot), Notes.model_validate_json(session.notes.model_dump_json()))
        session.rng = rng
        if session.phase == "over":
            break
        by_verb = {}
        for tap in settings(session) | deeds(session):
            by_verb.setdefault(tap.split()[0], []).append(tap)
        verbs = [verb for verb in by_verb if verb not in ("winner", "ran-out")]
        make_tap(
            session, picker.choice(by_verb[picker.choice(verbs)]) if verbs else view["question"]["offers"][0]["action"]
        )
    assert len(view["story"]["verdicts"]) == 3
