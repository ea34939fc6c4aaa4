"""What an offer says it costs, against what making it does."""

from collections import Counter
from itertools import takewhile

import pytest

from lonetable.core.rng import Rng
from lonetable.games.dungeon import BOX
from lonetable.games.dungeon.narration.narrator import DungeonNarrator
from lonetable.packs.loading import load_with_pack
from support.delves import TIE, delve, equip, meet, monster, pack_data, room
from support.playing import play
from support.random_packs import PackMaker


class NarratorWithoutOdds(DungeonNarrator):
    def offer_odds(self, state, action):
        return None


def offer(state, action, lang="en"):
    return BOX.narrate(state.game, lang).offer(state, state.read(action))


def cornered_by(ability, **position):
    cards = {"monsters": {"ogre": monster(3, melee=2, abilities=[ability])}}
    return play(meet("ogre", cards=cards, **position), *TIE)


def test_a_retreat_names_its_price_and_warns_where_it_kills():
    assert offer(cornered_by("kill: glory +1"), "retreat west")["hint"] == "Free, with no checks."
    for hurt, warning in ((4, None), (5, "This would take your last life.")):
        found = offer(cornered_by("retreat: wound 1", hurt=hurt), "retreat west")
        assert (found["hint"], found["warning"]) == ("No point and no checks. Ogre: take 1 wound.", warning)
    assert "Бесплатно" not in offer(cornered_by("retreat: peril +2"), "retreat west", "ru")["hint"]


def test_a_monster_heals_behind_a_retreat_only_if_it_is_wounded():
    state = cornered_by("retreat: mend 2")
    assert offer(state, "retreat west")["hint"].startswith("Free")
    assert offer(play(state, "fight", "roll 1", "roll 6"), "retreat west")["hint"].endswith("the monster heals 2.")


@pytest.mark.parametrize(("life", "is_warned"), [(1, True), (2, False)])
def test_a_retreat_warns_where_it_kills_the_escort(life, is_warned):
    guide = pack_data()["quests"]["guide"] | {"life": life, "abilities": ["retreat: escort-wound 1"]}
    state = delve(at="cave", under_way=["guide"], cards={"quests": {"guide": guide}})
    found = offer(play(state, "attempt guide", "move west", "roll 1", "draw ogre", *TIE), "retreat east")
    assert found["hint"].endswith("the escort loses 1 life.")
    assert ("escort" in (found["warning"] or "")) == is_warned


def test_a_move_tells_what_waits_beyond_a_locked_door():
    state = delve("gate vault cave", at="vault", cards={"locations": {"cave": room(abilities=["enter: wound 2"])}})
    found = offer(equip(state, 0, hurt=4), "move east")
    assert found["hint"].startswith("Locked")
    assert found["hint"].endswith("Cave: take 2 wounds.")
    assert found["warning"]


def figures(state, seat):
    hero = state.heroes[seat]
    return hero.life, hero.glory, hero.wards, len(hero.gear), [quest.escort_life for quest in state.escorts_of(hero)]


def check_offer(narrator, state, action, met):
    told, twin, seat = narrator.offer(state, action), state.copy(), state.seat
    if told["facts"].get("door"):
        return
    events = list(takewhile(lambda event: event.kind != "turn", twin.do_aloud(action)))
    has_died = twin.heroes[seat].is_dead and not (twin.outcome and seat in twin.outcome.winners)
    assert has_died == ("last life" in (told["warning"] or ""))
    fired = [event for event in events if event.kind == "ability"]
    if told["verb"] in ("retreat", "move", "fight", "attempt", "use"):
        assert told["hint"].count("Card: ") == len(fired)
        met[told["verb"]] += bool(fired)
    if (told["hint"] or "").startswith("Free") and not told["facts"].get("finale"):
        assert figures(twin, seat) == figures(state, seat)
    met["death"] += has_died


def test_every_offer_tells_what_making_it_sets_off():
    met = Counter()
    for seed in range(20):
        game, rng = load_with_pack("dungeon", {"life": 4}, PackMaker(seed).pack()), Rng(seed)
        state, bot, narrator = game.start(), BOX.bot("random", game), NarratorWithoutOdds(game, "en", BOX.package)
        for _ in range(150):
            if state.outcome is not None:
                break
            for action in state.choices():
                check_offer(narrator, state, action, met)
            state.do(state.step.sample(state, rng) if state.step.chance() else bot.decide(state, rng))
    assert all(met[kind] for kind in ("retreat", "move", "attempt", "death")), met
