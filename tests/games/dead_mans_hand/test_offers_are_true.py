"""Each offer is made in a copy of the game, and what happens is compared with what its label said."""

import re
from collections import Counter

import pytest

from lonetable import CHANCE
from lonetable.core.rng import Rng
from lonetable.games.dead_mans_hand import BOX
from lonetable.games.dead_mans_hand.rules.pieces import FREE, OUT
from lonetable.games.dead_mans_hand.rules.things import CARD_NAMES
from lonetable.games.dead_mans_hand.rules.town.spots import Spot
from support.gunfights import facing, gunfight
from support.playing import play
from support.scenes import activation_of, cell_of, mustered, prisoner_of, quiet_step, step_of, until

RESCUER = 4


def made(state, action):
    """A copy after the action, to which nobody replies, and what was told."""
    after = state.copy()
    events = after.do_aloud(after.read(action))
    while step_of(after) in ("Reply", "MayCancel", "RollBreakOff"):
        events += after.do_aloud(after.read("roll 10" if after.turn == CHANCE else "pass"))
    return after, events


def named(state, text):
    """The numbers of the models that a text names."""
    names = BOX.narrate(state.game, "en").legend()["names"]
    aliases = [model["alias"] for model in state.view(0)["models"]]
    return [number for number, alias in enumerate(aliases, 1) if re.search(rf"\b{names[alias]['name']}\b", text, re.I)]


def check_move(state, offer, after, events):
    number = int(offer["subject"])
    start, end = state.model(number).spot, after.model(number).spot
    cm, heading, ground = re.fullmatch(r"([\d.]+) cm ([\w-]+), (.*)", offer["label"]).groups()
    assert 10 * float(cm) == pytest.approx(next(each.facts["length"] for each in events if each.kind == "moved"))
    gone = {"north": end.y < start.y, "south": end.y > start.y, "west": end.x < start.x, "east": end.x > start.x}
    assert all(gone[way] for way in heading.split("-"))
    assert (ground == "in the open") == state.town.is_in_open(end)


def check_shot(state, offer, after, events):
    target = offer["facts"]["other"]
    if state.is_brawling(state.model(target)):
        return  # a card picks who is hit
    assert named(state, offer["label"]) == [target if offer["verb"] == "shoot" else after.step.shooter]
    assert after.step.target == target
    listed = re.findall(r"([+−]\d+) ", offer["hint"])
    assert sum(int(each.replace("−", "-")) for each in listed) == after.step.modifier()
    before, hits = after.model(target).markers, 0
    for roll in range(1, 21):
        twin = after.copy()
        twin.pop().rolled(twin, roll)
        hits += twin.model(target).status == OUT or twin.model(target).markers > before
    assert offer["odds"]["chance"] == pytest.approx(hits / 20)
    if offer["verb"] == "quick":
        assert "gives up its activation" in offer["hint"]
        assert not after.model(after.step.shooter).is_ready


def check_duck(state, offer, after, events):
    [number] = named(state, offer["label"])
    may_keep = any(step.name() == "roll-keep-card" for step in after.later)
    assert ("gives up its activation" in offer["hint"]) == (not may_keep)
    assert not after.model(number).is_ready


def check_charge(state, offer, after, events):
    [number] = named(state, offer["label"])
    assert after.is_brawling(after.model(number))
    assert not after.model(number).is_ready
    assert after.act.plan == []


def check_give(state, offer, after, events):
    assert after.model(*named(state, offer["label"])).card == state.step.card


def check_swap(state, offer, after, events):
    [number] = named(state, offer["label"])
    assert after.model(number).card == state.model(state.sides[state.turn].first).card


def check_trade(state, offer, after, events):
    [number] = named(state, offer["label"])
    assert CARD_NAMES[after.model(number).card] == offer["facts"]["card"]
    assert state.model(number).card in after.sides[state.turn].hand


def check_relieve(state, offer, after, events):
    [number] = named(state, offer["label"])
    assert after.model(number).markers == state.model(number).markers - 1


def check_activate(state, offer, after, events):
    assert [after.act.model] == named(state, offer["label"])


def check_declare(state, offer, after, events):
    assert offer["label"].lower().replace("open the cell", "free").split(", ") == events[0].facts["plan"]


def check_play(state, offer, after, events):
    trick = state.trick(state.turn, CARD_NAMES.index(offer["subject"]))
    facts = [each.facts for each in events]
    assert facts[0]["trick"] == trick.id
    assert named(state, offer["label"]) == [facts[0]["target"]] * bool(facts[0]["target"])
    actor, hint = after.model(state.act.model), offer["hint"]
    if bonus := re.search(r"its shots get \+(\d)", hint):
        assert after.act.bonus - state.act.bonus == int(bonus[1])
    if penalty := re.search(r"the shot gets −(\d)", hint):
        assert step_of(after) == "DrawVictim" or dict(after.step.parts)["spoiled"] == -int(penalty[1])
    if "the shot is lost" in hint:
        assert actor.shots == state.actor().shots
        assert "hindered" in [each.kind for each in events]
    if "the move is lost" in hint:
        assert actor.spot.is_at(state.act.path.spots[0])


CHECKS = {
    "move": check_move, "shoot": check_shot, "quick": check_shot, "duck": check_duck, "charge": check_charge,
    "give": check_give, "swap": check_swap, "trade": check_trade, "relieve": check_relieve,
    "activate": check_activate, "declare": check_declare, "play": check_play,
}  # fmt: skip


def positions(options, seed):
    """Each decision in a game of random choices, which favours the rare kinds."""
    state, rng = gunfight(setup="quick", turn_limit=4, **options).start(), Rng(seed)
    while state.outcome is None:
        if state.turn == CHANCE:
            state.apply(state.step.sample(state, rng).text())
            continue
        yield state
        verbs = sorted({action.split()[0] for action in state.actions()})
        verb = verbs[rng.below(len(verbs))]
        actions = [action for action in state.actions() if action.split()[0] == verb]
        state.apply(actions[rng.below(len(actions))])


def test_each_offer_does_what_its_label_says():
    checked = Counter()
    games = [{"scene": "jailbreak-1"}, {"scene": "stranger-1"}, {"scene": "stranger-3", "bad": "desperados"}]
    close = [facing(60, ready=[2]), play(facing(60), "declare move move move")]
    for states in [*(positions(options, seed) for seed, options in enumerate(games)), close]:
        for state in states:
            narrator = BOX.narrate(state.game, "en")
            for action in state.legal():
                verb = action.words()[0]
                if verb in CHECKS and (verb not in ("move", "declare") or checked[verb] < 300):
                    CHECKS[verb](state, narrator.offer(state, action), *made(state, action.text()))
                    checked[verb] += 1
    assert set(checked) == set(CHECKS)


@pytest.mark.parametrize("gangs", ["outlaws lawmen", "lawmen outlaws"])
def test_a_duck_says_whether_the_activation_may_be_kept(gangs):
    state = play(facing(150, "dude", "dude", gangs, ready=[2]), "declare shoot move move", "shoot 2")
    check_duck(state, BOX.narrate(state.game, "en").offer(state, state.read("duck 2")), *made(state, "duck 2"))


def guide(state):
    return BOX.narrate(state.game, "en").guide(state)


def can_open_cell(state):
    """Try every listed move, until the cell is open or the activation ends."""
    if not prisoner_of(state).is_apart:
        return True
    if step_of(state) != "ChooseMove" or state.act.model != RESCUER or FREE not in state.act.plan:
        return False
    return any(can_open_cell(made(state, action)[0]) for action in state.actions() if not action.startswith("charge"))


@pytest.fixture(scope="module")
def rescue():
    state = mustered("jailbreak-3", "boss dude dude", "boss dude dude")
    activation_of(until(play(state, quiet_step(state)), "TurnUp"), RESCUER)
    state.model(1).spot = Spot(450, 300)  # out of the jail's doorway
    state.model(2).spot = Spot(450, 250)
    return state


def test_the_cell_is_offered_only_after_the_moves_that_reach_it(rescue):
    firsts, cell = set(), cell_of(rescue)
    for x, y in [(x, y) for x in range(-225, 226, 45) for y in (-90, 0, 45)]:
        state = rescue.copy()
        state.actor().spot = Spot(cell.x + x, cell.y + y)
        if state.town.fault_at(state.actor().spot, False) or (x, y) == (0, 0):
            continue
        freeing = [plan for plan in guide(state)["plans"] if "free" in plan]
        firsts.update(freeing or [None])
        assert all(can_open_cell(made(state, plan)[0]) for plan in freeing), (x, y, freeing)
        for plan in {"declare free move move", "declare move free move"} & set(state.actions()):
            assert plan in guide(state)["workable"] or not can_open_cell(made(state, plan)[0]), (x, y, plan)
    assert firsts == {None, "declare free move move", "declare move free move", "declare move move free"}


def test_a_guard_in_the_doorway_must_be_shot_first(rescue):
    state, cell = rescue.copy(), cell_of(rescue)
    state.model(1).spot, state.actor().spot = Spot(cell.x - 115, cell.y - 25), Spot(cell.x - 162, cell.y - 28)
    assert [plan for plan in guide(state)["workable"] if "free" in plan] == ["declare shoot move free"]


def test_no_plan_fires_through_a_wall_before_it_moves():
    state = facing(150)
    jail = state.town.building_of("jail")
    state.model(1).spot, state.model(2).spot = (Spot(jail.centre.x, y) for y in (jail.top - 20, jail.bottom + 20))
    state.model(1).gun = 1
    assert "declare reload aim shoot" in state.actions()
    assert "declare reload aim shoot" not in guide(state)["plans"] + guide(state)["workable"]
