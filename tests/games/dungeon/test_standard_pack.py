"""The Drowned Abbey. These tests read each card's data, so they follow its tuning."""

from collections import Counter

import pytest

import lonetable
from lonetable.common.languages import LANGUAGES
from support.card_trials import FIGURES, SCORES, Phrase, Trial, deal, trials
from support.delves import OPEN, WIN, asked, delve, equip, hero, rolls_where, seen, sit
from support.playing import play
from support.words import check_text

DATA = lonetable.load("dungeon").pack_data
SECTIONS = {section: cards for section, cards in DATA.items() if isinstance(cards, dict) and section != "name"}
ADVENTURES = ("monsters", "traps", "curses", "shifts", "warps", "treasures", "boons")
HAZARDS = {name: card["hazard"] for name, card in DATA["locations"].items() if "hazard" in card}


def every(*sections):
    cards = [pytest.param(section, card, id=name) for section in sections for name, card in DATA[section].items()]
    return pytest.mark.parametrize(("section", "card"), cards)


def count(*sections):
    return sum(card.get("copies", 1) for section in sections for card in DATA[section].values())


def test_it_is_a_whole_box():
    assert (count("heroes"), count("locations"), count("quests"), count(*ADVENTURES)) == (6, 22, 14, 60)
    assert {card.get("life", 6) for card in DATA["heroes"].values()} == {6}


def test_every_kind_of_card_is_there_several_times():
    kinds = Counter({section: len(DATA[section]) for section in ADVENTURES})
    kinds.update(card["kind"] for card in [*DATA["quests"].values(), *DATA["locations"].values()])
    kinds.update(f"{hazard['kind']} hazard" for hazard in HAZARDS.values())
    kinds.update(door.split()[0] for card in DATA["locations"].values() for door in card["doors"])
    kinds.update("consumable" for card in DATA["treasures"].values() if card.get("consumable"))
    wanted = [*ADVENTURES, "slay", "escort", "search", "threat", "sacrifice", "passage", "room", "consumable"]
    assert [kind for kind in [*wanted, "wall", "open", "locked", "trapped"] if kinds[kind] < 2] == []
    assert all(kinds[f"{kind} hazard"] for kind in ("pit", "trap", "fight"))
    assert sum(card.get("boss", False) for card in DATA["monsters"].values()) == 1


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_card_has_its_own_name_and_flavour(lang):
    cards = [card for cards in SECTIONS.values() for card in cards.values()]
    for field in ("name", "flavour"):
        texts = [card[field][lang] for card in cards]
        assert len(set(texts)) == len(cards)
        for text in texts:
            check_text(lang, text, field)


def test_every_guardian_is_used_and_every_card_that_is_held_does_something():
    assert {card.get("guardian") for card in [*DATA["quests"].values(), *HAZARDS.values()]} >= set(DATA["guardians"])
    assert all(card["abilities"] for each in ("heroes", "curses", "treasures", "boons") for card in DATA[each].values())


@pytest.mark.parametrize(
    ("section", "card", "text"),
    [
        pytest.param(section, card, text, id=f"{name}-{number}")
        for section, cards in SECTIONS.items()
        for name, card in cards.items()
        for number, text in enumerate(card.get("abilities", []), start=1)
    ],
)
def test_an_ability_does_what_it_says(section, card, text):
    for trial in trials(section, card, text):
        trial.check()


def check_effects(text, lay, steps, score=3, **options):
    """`lay` puts these effects, or none, on a card among the trial's, and `steps` brings them about."""
    for word in dict(Phrase(text).effects):
        trial = Trial("none", {}, text, word)
        trial.score, states = score, []
        for effects in ("", text):
            cards = trial.cards([])
            lay(cards, effects)
            states.append(deal(steps(trial, trial.stage(cards, **options), bool(effects))))
        trial.judge(*states)


def check_threat(card, lay, approach):
    """It is passed by just the right rolls, and the lowest brings its failure."""
    score, target = card["threat"].split()
    added = 0 if score == "die" else max(0, int(target) - 4)
    trial = Trial("none", {}, "", "")
    cards = trial.cards([])
    lay(cards, "")
    cards["heroes"]["knight"] |= {each: [added if each == score else 0] * 4 for each in SCORES}
    state = approach(trial, trial.stage(cards))
    results = [twin.do_aloud(twin.read(f"roll {roll}"))[0].kind for roll in range(1, 7) for twin in [state.copy()]]
    assert results == ["passed" if roll + added >= int(target) else "failed" for roll in range(1, 7)]
    check_effects(card.get("fail", ""), lay, lambda trial, state, _: play(approach(trial, state), "roll 1"), added)


def draw_it(trial, state):
    return play(trial.walk_in(state), "roll 1", "draw it")


@every("traps")
def test_a_trap(section, card):
    def lay(cards, effects):
        cards["traps"] = {"it": card | {"fail": effects}}

    check_threat(card, lay, draw_it)


@every("shifts", "warps")
def test_a_shift_or_a_warp(section, card):
    def lay(cards, _):
        cards[section] = {"it": card}

    def steps(trial, state, has_it):
        return draw_it(trial, state) if has_it else trial.walk_in(state)

    check_effects(card["effect"], lay, steps, variant="boss")


@every("curses")
def test_a_curse_lasts_its_time(section, card):
    state = play(
        delve(cards={"curses": {"it": card | {"abilities": []}}}, perils=["it"]), "move east", "roll 1", "draw it"
    )
    turns = 0
    while seen(state, "curses") and turns < 20:
        turns += 1
        state.apply("end")
    assert turns == (card.get("turns") or 20)


@pytest.mark.parametrize("hazard", HAZARDS.values(), ids=HAZARDS)
def test_a_hazard(hazard):
    def lay(cards, effects):
        cards["locations"]["here"]["hazard"] = hazard | {"fail": effects}

    if hazard["kind"] != "fight":
        check_threat(hazard, lay, Trial.walk_in)
    cards = {"guardians": DATA["guardians"], "locations": {"hall": {"kind": "room", "doors": OPEN, "hazard": hazard}}}
    state = play(delve(cards=cards), "move east")
    assert asked(state) == {"fight": "roll-foe", "pit": "roll-pit", "trap": "roll-hazard"}[hazard["kind"]]
    assert (state.view(0)["fight"] or {}).get("monster") == hazard.get("guardian")


@every("locations")
def test_a_location_has_its_doors_its_danger_and_its_reward(section, card):
    name = "gate" if card["kind"] == "entrance" else "hall"
    plain = {field: card[field] for field in ("kind", "glory", "peril", "doors") if field in card}
    place = next(each for each in delve(cards={"locations": {name: plain}}).view(0)["map"] if each["id"] == name)
    assert [f"{door['kind']} {door.get('target') or ''}".strip() for door in place["doors"]] == card["doors"]
    state = sit(delve(cards={"locations": {name: plain}}, at=name, peril=20), "rat", name)
    assert seen(play(state, "fight", *WIN), "glory", "peril") == (1 + card.get("glory", 0), 20 - card.get("peril", 0))
    if name != "gate":
        state = delve(cards={"locations": {name: plain | {"doors": OPEN}}}, peril=0)
        assert len(rolls_where(state, lambda after: asked(after) == "draw-peril", "move east")) == card.get("peril", 0)


@every("monsters", "guardians")
def test_a_monster_attacks_with_its_scores_and_takes_its_life_to_kill(section, card):
    cards = {"monsters": {"it": card | {"abilities": [], "boss": False}}, "heroes": {"knight": hero(9, 9, 9)}}
    state = play(sit(delve(cards=cards, at="hall", life=30), "it", "hall"), "fight")
    scores = {"melee": 9, "magic": 9} if card.get("double") else {each: card[each] for each in SCORES if each in card}
    assert (state.view(0)["fight"]["scores"], state.view(0)["fight"]["life"]) == (scores, card["life"])
    assert state.view(0)["fight"]["attack"] == max(scores, key=scores.get)


@every("heroes")
def test_a_hero_has_their_scores_at_each_level(section, card):
    state = delve(cards={"heroes": {"knight": card | {"abilities": []}}})
    by_level = [seen(equip(state, 0, level=level), *SCORES) for level in range(1, 5)]
    assert by_level == list(zip(*(card[score] for score in SCORES), strict=True))


@every("quests")
def test_a_quest_is_done_as_it_says_and_gives_its_reward(section, card):
    rooms = ["here"] * len(card["rooms"])
    guardian = {"guardian": "troll"} if card["kind"] == "slay" else {}
    attempt = "attempt pray coin" if "treasure" in card.get("sacrifice", "") else "attempt pray"

    def lay(cards, effects, field="reward"):
        abilities = {"abilities": []} if "abilities" in card else {}
        cards["quests"]["pray"] = card | {"rooms": rooms, "reward": ""} | guardian | abilities | {field: effects}

    def finish(trial, state, _):
        rolls = [*WIN, "fight", *WIN] if guardian else ["roll 6"] * ("threat" in card)
        assert seen(play(state, *[attempt, *rolls] * len(rooms)), "level") == FIGURES["level"] + 1
        return state

    assert card["reward"]
    check_effects(card["reward"], lay, finish, score=9)
    if "threat" in card:
        check_threat(card, lambda cards, effects: lay(cards, effects, "fail"), lambda _, state: play(state, attempt))
    if "sacrifice" in card:
        amount, what = card["sacrifice"].split()
        trial = Trial("none", {}, "", "")
        cards = trial.cards([])
        lay(cards, "")
        state = finish(trial, equip(trial.stage(cards), 0, glory=30, peril=30, life=30), True)
        left = len(seen(state, "treasures")) + 28 if "treasure" in what else seen(state, what)
        assert left == 30 - int(amount) * len(rooms)
