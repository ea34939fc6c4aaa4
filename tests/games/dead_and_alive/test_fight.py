import pytest

from lonetable import CHANCE
from support.crossings import ending, fight, offered, seen
from support.playing import play

HAND_WEAPONS = {"bat": 1, "golf-club": 1, "sledgehammer": 1, "axe": 2, "crowbar": 2}
GUNS = {"pistol": 2, "rifle": 3, "shotgun": 3, "m16": 4}
BONUSES = HAND_WEAPONS | GUNS | {"chainsaw": 3}
MISS, KILL = ("attack fists", "roll 2"), ("attack fists", "roll 6")


def killing_rolls(state, attack):
    return [roll for roll in range(1, 7) if seen(play(state.copy(), attack, f"roll {roll}"), "zombies") == 0]


def test_an_attack_rolls_one_fair_die():
    state = play(fight(zombies=1), "attack fists")
    assert (state.turn, state.chances()) == (CHANCE, [(f"roll {roll}", 1) for roll in range(1, 7)])


@pytest.mark.parametrize(("weapon", "bonus"), BONUSES.items())
def test_six_or_more_with_the_bonus_kills(weapon, bonus):
    state = fight(zombies=1, bag=[weapon])
    assert killing_rolls(state, f"attack {weapon}") == list(range(6 - bonus, 7))
    assert killing_rolls(state, "attack fists") == [6]


@pytest.mark.parametrize("weapon", BONUSES)
def test_only_guns_shoot_from_afar(weapon):
    assert offered(fight(zombies=1, bag=[weapon]), "shoot") == [f"shoot {weapon}"] * (weapon in GUNS)


def test_a_shot_has_no_bonus_and_a_miss_costs_nothing():
    state = fight(zombies=1, bag=["m16"])
    assert killing_rolls(state, "shoot m16") == [6]
    assert seen(play(state, "shoot m16", "roll 5"), "lives", "zombies") == (10, 1)


def test_kill_on_is_the_total_that_kills_also_from_afar():
    state = fight(zombies=1, bag=["bat", "rifle"], kill_on=4)
    assert killing_rolls(state, "attack fists") == killing_rolls(state, "shoot rifle") == [4, 5, 6]
    assert killing_rolls(state, "attack bat") == [3, 4, 5, 6]


def test_a_natural_one_always_misses():
    assert killing_rolls(fight(zombies=1, bag=["m16"], kill_on=2), "attack m16") == [2, 3, 4, 5, 6]


@pytest.mark.parametrize("weapon", HAND_WEAPONS)
def test_a_natural_one_breaks_a_hand_weapon(weapon):
    state = play(fight(zombies=1, bag=[weapon, weapon]), f"attack {weapon}", "roll 1")
    assert seen(state, "lives", "items") == (9, [weapon])


@pytest.mark.parametrize("weapon", [*GUNS, "chainsaw"])
def test_a_natural_one_empties_a_gun_or_the_chainsaw(weapon):
    state = play(fight(zombies=1, bag=[weapon]), f"attack {weapon}", "roll 1")
    assert seen(state, "lives", "items") == (9, [f"empty-{weapon}"])


def test_a_natural_one_from_afar_empties_the_gun_and_costs_no_life():
    state = play(fight(zombies=1, bag=["rifle"]), "shoot rifle", "roll 1")
    assert (seen(state, "lives", "items"), state.actions()) == ((10, ["empty-rifle"]), ["attack fists"])


def test_fists_break_nothing_and_another_miss_spoils_nothing():
    state = play(fight(zombies=1, bag=["axe"]), "attack fists", "roll 1", "attack axe", "roll 2")
    assert seen(state, "lives", "items") == (8, ["axe"])


def test_the_hero_picks_any_working_weapon_in_each_round():
    state = fight(zombies=1, bag=["axe", "axe", "rifle", "empty-m16"], companions=[(5, "bat")])
    choice = ["attack axe", "attack fists", "attack rifle", "shoot rifle"]
    assert sorted(state.actions()) == choice
    assert sorted(play(state, "attack axe", "roll 2", *MISS).actions()) == choice


def test_companions_attack_in_joining_order_with_their_own_weapons():
    state = fight(zombies=4, bag=["axe"], companions=[(5, "rifle"), (5, "empty-m16"), (5, "bat")])
    assert sorted(play(state, *KILL).actions()) == ["attack fists", "attack rifle", "shoot rifle"]
    assert play(state, *KILL).actions() == ["attack fists"]
    assert sorted(play(state, *KILL).actions()) == ["attack bat", "attack fists"]


def test_the_fight_ends_when_no_zombie_is_left_and_nobody_else_attacks():
    state = play(fight(zombies=1, companions=[5]), *KILL)
    assert (seen(state, "zombies", "lives"), offered(state, "move")) == ((0, 10), ["move left", "move up"])


def test_three_zombies_cost_three_lives_on_a_miss_and_two_on_a_kill():
    assert seen(play(fight(zombies=3), *MISS), "lives", "zombies") == (7, 3)
    assert seen(play(fight(zombies=3), *KILL), "lives", "zombies") == (8, 2)


def test_the_unattacked_wound_only_at_the_end_of_the_round():
    state = play(fight(zombies=4, companions=[5]), *KILL)
    assert seen(state, "lives") == 10
    assert seen(play(state, *KILL), "lives", "companions") == (8, [(5, None)])


def test_an_attack_goes_to_a_zombie_that_nobody_has_attacked():
    state = play(fight(zombies=2, companions=[5]), *MISS, *MISS)
    assert seen(state, "lives", "companions", "zombies") == (9, [(4, None)], 2)


def test_or_else_to_one_that_was_missed():
    state = play(fight(zombies=1, companions=[5]), *MISS, *KILL)
    assert seen(state, "lives", "companions", "zombies") == (9, [(5, None)], 0)


def test_a_companions_shot_counts_as_an_attack():
    state = play(fight(zombies=2, companions=[(5, "rifle")]), *KILL, "shoot rifle", "roll 2")
    assert seen(state, "lives", "companions", "zombies") == (10, [(5, "rifle")], 1)


def test_shooting_is_no_shield_from_the_unattacked():
    assert seen(play(fight(zombies=3, bag=["rifle"]), "shoot rifle", "roll 2"), "lives") == 8


def test_where_afar_is_safe_it_shields_the_hero_for_that_round():
    state = play(fight(zombies=3, bag=["rifle"], afar_is_safe=True), "shoot rifle", "roll 2")
    assert seen(state, "lives") == 10
    assert seen(play(state, "attack rifle", "roll 6"), "lives") == 8


def test_where_afar_is_safe_only_the_heros_own_shot_shields():
    state = fight(zombies=4, bag=["m16"], companions=[(5, "rifle")], afar_is_safe=True)
    assert seen(play(state.copy(), *KILL, "shoot rifle", "roll 2"), "lives") == 8
    assert seen(play(state, "shoot m16", "roll 2", *MISS), "lives", "companions") == (10, [(4, "rifle")])


def test_a_hero_at_no_lives_dies_at_once_though_a_companion_could_kill():
    state = play(fight(zombies=1, lives=1, companions=[(5, "m16")]), *MISS)
    assert (ending(state), seen(state, "lives")) == ("killed", 0)


def test_a_horde_kills_at_the_end_of_the_round():
    state = play(fight(zombies=4, lives=2), *KILL)
    assert (ending(state), seen(state, "lives")) == ("killed", 0)


def test_a_companions_weapon_breaks_or_empties_as_the_heros_does():
    state = fight(zombies=1, bag=["axe", "rifle"], companions=[(5, "axe"), (5, "rifle")])
    play(state, *MISS, "attack axe", "roll 1", "attack rifle", "roll 1")
    assert seen(state, "items", "companions") == (["axe", "rifle"], [(4, None), (4, "empty-rifle")])


def test_a_companion_at_no_lives_leaves_with_their_weapon_and_turns():
    state = play(fight(zombies=1, companions=[(1, "axe")]), *MISS, "attack axe", "roll 2")
    assert seen(state, "companions", "items", "zombies", "lives") == ([], [], 2, 9)


def test_the_next_companion_still_attacks_and_the_turned_one_waits_for_the_next_round():
    state = fight(zombies=1, bag=["axe"], companions=[1, (5, "bat"), (5, "rifle")])
    play(state, *MISS, *MISS, "attack bat", "roll 5")
    assert (seen(state, "zombies", "lives"), sorted(state.actions())) == ((1, 9), ["attack axe", "attack fists"])


@pytest.mark.parametrize("loud_guns", [False, True])
@pytest.mark.parametrize("weapon", [*BONUSES, "fists"])
def test_the_pistol_and_the_chainsaw_are_noisy_and_loud_guns_all_are(weapon, loud_guns):
    state = fight(zombies=1, bag=[weapon] * (weapon != "fists"), loud_guns=loud_guns)
    is_noisy = weapon in ("pistol", "chainsaw") or (loud_guns and weapon in GUNS)
    for attack in [action for action in state.actions() if action.endswith(weapon)]:
        for roll in ("roll 1", "roll 2", "roll 6"):
            assert (play(state.copy(), attack, roll).turn == CHANCE) == is_noisy


def test_noise_brings_a_zombie_on_a_one_even_after_the_last_kill():
    state = play(fight(zombies=1, bag=["pistol"]), "attack pistol", "roll 6")
    assert [seen(play(state.copy(), f"roll {roll}"), "zombies") for roll in range(1, 7)] == [1, 0, 0, 0, 0, 0]


def test_a_zombie_that_comes_is_counted_but_joins_only_the_next_round():
    state = play(fight(zombies=2, bag=["pistol"], companions=[5, (5, "bat")]), "attack pistol", "roll 6", "roll 1")
    assert seen(state, "zombies") == 2
    play(state, *KILL)
    assert (seen(state, "zombies", "lives"), offered(state, "shoot")) == ((1, 10), ["shoot pistol"])


def test_the_noise_is_rolled_before_the_horde_wounds():
    state = play(fight(zombies=3, lives=2, bag=["chainsaw"]), "attack chainsaw", "roll 6")
    assert (ending(state), ending(play(state, "roll 2"))) == (None, "killed")


def test_there_is_noise_when_the_attack_cost_a_companions_last_life():
    state = play(fight(zombies=1, companions=[(1, "chainsaw")]), *MISS, "attack chainsaw", "roll 2", "roll 1")
    assert seen(state, "zombies", "companions", "lives") == (3, [], 9)


def test_there_is_no_noise_once_the_hero_is_dead():
    state = play(fight(zombies=1, lives=1, bag=["pistol"]), "attack pistol", "roll 2")
    assert (ending(state), state.chances()) == ("killed", [])


def test_a_companions_shot_from_afar_is_as_noisy_as_the_heros():
    state = play(fight(zombies=1, companions=[(5, "pistol")]), *MISS, "shoot pistol", "roll 2", "roll 1")
    assert seen(state, "zombies", "companions") == (2, [(5, "pistol")])
