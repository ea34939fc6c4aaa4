import pytest

from lonetable.common.languages import LANGUAGES
from lonetable.common.wording import wording_with_names
from lonetable.games.dead_and_alive import BOX
from lonetable.packs.loading import load_with_pack, standard_pack
from support.crossings import SURVIVOR, ZOMBIES, fight, street, walk
from support.playing import Script, play
from support.variants import Variant
from support.words import check_worded, everything_has_words


def warned_of(state):
    narrator = BOX.narrate(state.game, "en")
    return sorted(action.text() for action in state.legal() if narrator.offer(state, action)["warning"])


def test_a_move_that_walls_off_the_exit_is_warned_of():
    state = walk(street(size=4), "up", "left", "left", "left")
    assert warned_of(state) == ["move down"]


def test_no_warning_while_a_way_round_is_left():
    assert warned_of(walk(street(size=4), "up", "up", "left")) == []


def test_the_warning_is_not_repeated_once_the_exit_is_lost():
    assert warned_of(walk(street(size=5), "up", "up", "left", "left", "left", "left", "down")) == []


def test_a_skater_can_slip_through_a_diagonal_trail_only_with_a_move_to_spare():
    trail = ("up", "up", "left", "down-left", "left", "left")  # edge to edge, with one gap on the slant
    state = walk(street(size=5, character="skater"), *trail)
    for spare, warned in ((2, []), (1, ["move down-right"]), (0, ["move down"])):
        state.hero.diagonals = spare
        assert warned_of(state) == warned


def test_a_molotov_is_warned_of_unless_thrown_from_ruins():
    state = street(bag=["fuel", "fuel"])
    assert warned_of(state) == ["burn left", "burn up"]
    play(state, "burn up", "roll 2", "roll 2", "roll 2", "move up")
    assert ("burn up" in state.actions(), warned_of(state)) == (True, [])


def offer(state, action, lang="en"):
    return BOX.narrate(state.game, lang).offer(state, state.read(action))


def test_fruit_is_eaten_and_medicine_is_used():
    state = street(bag=["fruit", "medkit"])
    labels = [offer(state, action, "ru")["label"] for action in ("use fruit", "use medkit")]
    assert labels == ["Съесть фрукт", "Использовать аптечку"]


def test_a_fight_that_is_all_but_won_does_not_rank_its_attacks_by_decimals():
    state = fight(zombies=1, bag=["pistol"], lives=20, kill_on=4)
    narrator = BOX.narrate(state.game, "en")
    assert {narrator.offer_odds(state, action)["short"] for action in state.legal()} == {">99%"}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_everything_that_can_be_done_with_each_item_has_words(lang):
    narrator = BOX.narrate(street().game, lang)
    for item in narrator.game.pack.items.values():
        held = [(5, item.id)] if item.is_weapon else []
        position = {"bag": [item.id, "ammo", "fuel"], "companions": [*held, 5]}
        companions_turn = play(fight(zombies=2, **position), "attack fists", "roll 6")
        for state in (street(**position), fight(zombies=1, **position), companions_turn):
            for action in state.legal():
                check_worded(narrator, narrator.offer(state, action))
                after = state.copy()
                events = after.do_aloud(action)
                for roll, _ in after.step.results(after):
                    events += after.copy().do_aloud(roll)
                for event in events:
                    check_worded(narrator, narrator.event(event))


BURNING = ["move up", "roll 4", "roll 3", "burn up", "roll 2"]
TURNING = ["move up", *SURVIVOR, "move up", *ZOMBIES[1], *["attack fists", "roll 2"] * 12]


@pytest.mark.parametrize(
    "story",
    [
        [*BURNING, "roll 1"],
        [*BURNING, "roll 2", "roll 2", "move up", "move up", *ZOMBIES[4], *["attack fists", "roll 2"] * 3],
        [*TURNING, "attack fists", "roll 2"],
    ],
    ids=["burnt", "through the ruins", "a companion turns"],
)
def test_the_rarer_events_and_endings_have_words(story):
    variant = Variant(BOX, "story", {})
    assert play(variant.load().start(), *story).outcome is not None
    everything_has_words(Script(variant, variant.load(), "story", story))


@pytest.mark.parametrize(
    ("name", "gender", "broke", "emptied"),
    [
        ("лук", "m", "сломался", "остался"),
        ("праща", "f", "сломалась", "осталась"),
        ("ружьё", "n", "сломалось", "осталось"),
    ],
)
def test_a_packs_own_weapon_needs_no_russian_form_that_a_pack_cannot_give(name, gender, broke, emptied):
    words = wording_with_names("ru", BOX.package, {"own": {"": name, "gender": gender}})
    assert [
        words.say(key, weapon="own", gun="renamed", supply="stones")
        for key in ("event-broke", "event-emptied", "offer-shoot")
    ] == [
        f"{name} {broke}.",
        f"{name} {emptied} без заряда.",
        f"Стрелять издалека ({name})",
    ]


@pytest.mark.parametrize(("names", "called"), [({}, "из пистолета"), ({"pistol": {"ru": "наган"}}, "(наган)")])
def test_a_gun_goes_by_the_name_that_its_pack_gives_it(names, called):
    game = load_with_pack(BOX.id, {"character": "police"}, standard_pack(BOX)[0] | {"names": names})
    state = play(game.start(), "move up", "roll 7", "roll 7")
    labels = [BOX.narrate(game, "ru").offer(state, action)["label"] for action in state.legal()]
    assert labels == [f"Стрелять в упор {called}", f"Стрелять издалека {called}", "Бить кулаками"]
