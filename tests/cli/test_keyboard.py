import pytest

REAL = "play dead-and-alive --dice real"
DEAL = ["draw ruby", "draw opal", "", "draw pearl", "draw onyx", "draw sun", ""]


def test_the_city_shows_the_route_and_the_numbered_ways_on(at_keyboard):
    screen = at_keyboard(f"{REAL} --set size=4", "2", "7", "3")[3]
    assert [line[:17] for line in screen.splitlines()[1:10]] == [
        "┌───────────────┐",
        "│ E   ·   ·   · │",
        "│               │",
        "│ ·   ·   ·   · │",
        "│               │",
        "│ ·   ·   1   · │",
        "│               │",
        "│ ·   2   @───x │",
        "└───────────────┘",
    ]
    assert "Bag 1/4: baseball bat +1" in screen
    assert " 3 Drop the baseball bat  It is gone for good." in screen


@pytest.mark.parametrize("entry", ["2", "move left", " MOVE  Left", "Идти на запад", "a", "ф"])
def test_a_choice_is_made_by_number_notation_label_or_key(at_keyboard, entry):
    assert "Вы идёте на запад." in at_keyboard(f"{REAL} --lang ru", entry)[1]


def test_a_wrong_entry_gets_one_line_and_changes_nothing(at_keyboard, cli):
    screens = at_keyboard(REAL, "[b]\x1b", "9", "2", "13")
    assert '"[b]\\x1b" is not a choice now. Type a number from 1 to 2, or ? for help.\n' in screens[1]
    assert '"9" is not a choice' in screens[2]
    assert "The dice can't show that. Type a number from 2 to 12.\n" in screens[4]
    assert cli("replay last --json").json["steps"] == 1


def test_a_tip_is_shown_once(at_keyboard):
    screens = at_keyboard(REAL, "2", "7", "3", "1", "7", "5")
    assert ["Tip: Head for the top left" in screen for screen in screens].count(True) == 1
    assert ["Tip: Things are used" in screen for screen in screens].count(True) == 1


def test_tips_can_be_switched_off(at_keyboard):
    assert not any("Tip:" in screen for screen in at_keyboard(f"{REAL} --no-tips", "2", "7", "3"))
    screens = at_keyboard(REAL, "tips", "2", "7", "3", "!", "")
    assert ["Tip:" in screen for screen in screens[:7]] == [True, False, False, False, False, False, True]


def test_the_ending_counts_buildings_and_kills(at_keyboard, cli):
    tally = "Buildings entered: 2. Zombies killed: 1."
    assert tally in at_keyboard(f"{REAL} --set lives=1", "2", "7", "7", "6", "2", "7", "7", "2")[-1]
    assert tally in cli("replay last").out


def test_a_loss_as_written_points_to_the_first_game(at_keyboard):
    assert "--preset starter" in at_keyboard(REAL, "2", "7", "2", "2", "2", "2", "2")[-1]
    assert "--preset starter" not in at_keyboard(f"{REAL} --set lives=1", "2", "7", "7", "2")[-1]


def test_a_forced_attack_plays_itself_and_the_ending_stays_on_the_screen(at_keyboard):
    screens = at_keyboard(f"{REAL} --set lives=1", "2", "7", "7", "2")
    assert "Roll a die for the attack" in screens[3]
    assert "The dead got you" in screens[4]
    assert "lonetable replay " in screens[4]


def test_fighting_on_repeats_the_last_attack_until_the_weapon_fails(at_keyboard):
    screens = at_keyboard(f"{REAL} --set character=maniac", "2", "7", "7", "shoot shotgun", "2", "f", "3", "4", "1")
    assert "Shoot the shotgun from afar, until" in screens[5]
    assert all("Roll a die for the attack: only a 6" in screen for screen in screens[6:9])
    assert "Choose your attack" in screens[9]
    assert "10 lives" in screens[9]


def test_fighting_on_stops_at_a_wound_when_few_lives_are_left(at_keyboard):
    screens = at_keyboard(f"{REAL} --set character=athlete --set lives=5", "2", "7", "7", "f", "2", "2")
    assert "Roll a die for the attack: 5 or more" in screens[5]
    assert "Choose your attack" in screens[6]
    assert "3 lives" in screens[6]


def test_a_fire_beside_oneself_needs_a_yes(at_keyboard):
    screens = at_keyboard(REAL, "2", "4", "3", "burn up", "", "burn up", "y")
    assert "Throw a Molotov north 17% (!)" in screens[3]
    assert "The fire will be right beside you" in screens[4]
    assert "Bag 1/4: fuel" in screens[5]
    assert "The bottle flies north" in screens[7]


def test_undo_is_free_before_a_roll_and_asks_after_one(at_keyboard, cli):
    screens = at_keyboard(REAL, "u", "2", "u", "2", "7", "u", "n", "u", "да", "7", "t", "q")
    assert "nothing to undo" in screens[1]
    assert "The move is undone." in screens[3]
    assert "Take it back?" in screens[6]
    assert "it is a house" in screens[7]
    assert "it is a house" not in screens[9]
    assert "lonetable play --resume " in screens[-1]
    result = cli("replay last --json").json
    assert (result["steps"], result["take_backs"]) == (1, 2)


def test_a_finished_game_is_opened_to_take_the_end_back(at_keyboard, cli):
    at_keyboard(f"{REAL} --set lives=1 --save game.json", "2", "7", "7", "2")
    screens = at_keyboard("play --resume game.json", "t", "6")
    assert "The dead got you" in screens[0]
    assert "6 with fists: killed." in screens[2]


def test_help_gives_the_notation_and_the_log_the_whole_story(at_keyboard):
    screens = at_keyboard(REAL, "?", "q", "2", "l", "")
    assert " 2 Go west  move left" in screens[1]
    assert screens[4].startswith("Night falls. You, the citizen, are on the wrong side of a dead city.\nYou go west.")


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize("size", [4, 12, 20])
def test_a_crowded_turn_fits_80_by_24(at_keyboard, lang, size):
    finds = ["a", "7", "12", "w", "4", "3", "a", "7", "9"]  # a companion, fuel and a bandage
    screens = at_keyboard(f"{REAL} --set character=maniac --set size={size} --lang {lang}", *finds)
    for screen in screens[:-1]:
        assert len(screen.splitlines()) <= 24
        assert max(map(len, screen.splitlines())) < 80
        assert "@" in screen
    assert all(f"{number:>2} " in screens[-2] for number in range(1, 15))


def test_a_curtain_keeps_each_hand_from_the_other_player(at_keyboard, toy):
    screens = at_keyboard("play ambush --dice real-cards", "", *DEAL, "walk", "move 9,9", "move 1,1", "", "pass")
    assert "Pass the keyboard to player 2" in screens[3]
    assert "hand: ruby, opal" in screens[8]
    assert "That is out of reach" in screens[10]
    assert "Pass the keyboard to player 2" in screens[11]
    assert "Player 2. Spring your trap?\n 1 Pass" in screens[12]  # asked, though there is nothing to play
    assert not any("ruby" in screens[turn] for turn in (3, 4, 5, 6, 7, 11, 12))
    assert not any("pearl" in screens[turn] for turn in (7, 8, 9, 10, 11))


def test_against_a_bot_there_is_no_curtain(at_keyboard, toy):
    screens = at_keyboard("play ambush --seat steady --seat human --seed 1")
    assert "hand: " in screens[0]
    assert "Pass the keyboard" not in screens[0]


def test_a_large_party_is_listed_in_brief(at_keyboard):
    screen = at_keyboard(REAL, *["a", "7", "12"] * 3)[-2]
    assert "Companions: A) ♥5 fists, B) ♥5 fists, C) ♥5 fists" in screen


def test_percentages_without_room_for_their_words_say_where_to_find_them(at_keyboard):
    screens = at_keyboard("play dungeon --seed 1 --set hero=smuggler", "1", "?", "q")
    assert ["? explains the percentages" in screen for screen in screens[:2]] == [False, True]
    assert "no encounter" in screens[2]
