import re

import pytest

from lonetable.catalog import find_box
from lonetable.cli import games
from lonetable.cli.game_commands import game_commands, plugin_commands
from lonetable.cli.help import game_texts
from lonetable.cli.language import system_language
from lonetable.core.build import is_compiled
from lonetable.lab.experiment import words
from lonetable.lab.odds import Odds

FIGHT = "move left\nroll 7\nroll 7\nattack fists\nroll 2\n"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("dance", 'no command "dance". Choose from: serve, games'),
        ("--colour", "no option --colour. See lonetable --help"),
        ("play dead-and-alive --sead 1", "Did you mean --seed?"),
        ("play dead-and-alive -x", "no option -x"),
        ("play dead-and-alive --seed", "--seed needs a value"),
        ("games --json=yes", "--json takes no value"),
        ("--port 1 games", 'Give them after "serve"'),
        ("play dead-and-alive lives=3", '"lives=3" is one argument too many'),
        ("play", "No game is named. Give one after the command: dead-and-alive"),
        ("rules chess", 'no game "chess". Choose from: dead-and-alive'),
        ("games --lang de", 'no language "de". Choose from: en, ru'),
        ("play dead-and-alive --set lives", "Give OPTION=VALUE"),
        ("play dead-and-alive --set luck=1", 'no option "luck"'),
        ("play dead-and-alive --set lives=100", "from 1 to 99"),
        ("play dead-and-alive --preset easy-peasy", "Choose from: scout"),
        ("play dead-and-alive --seed 1.5", "Give a whole number"),
        ("play dead-and-alive --dice loaded", "computer, real, real-cards"),
        ("play dead-and-alive --seat human --seat human", "has 1 seat, but 2"),
        ("play dead-and-alive --save no/folder.json", "no such file or folder"),
        ("play --resume last", "no unfinished game"),
        ("play --resume 0123456789", 'no saved game "0123456789"'),
        ("replay", "Give a record's file"),
        ("replay last", "no saved game yet"),
        ("replay gone.json", "Can't read gone.json"),
        ("serve --port 70000", "from 0 to 65535"),
        ("solve dungeon", "Only dead-and-alive can be solved"),
        ("odds dead-and-alive --zombie 1", "Did you mean --zombies?"),
        ("odds dead-and-alive --zombies", "--zombies needs a value"),
        ("odds dead-mans-hand --stood=yes", "--stood takes no value"),
        ("simulate dead-and-alive --games 0", "--games can't be"),
        ("simulate dead-and-alive --jobs many", "--jobs can't be"),
        ("simulate dead-and-alive --bot wise --jobs 2", "Choose from: steady, best, novice, random"),
        ("simulate dead-and-alive --bot steady --bot random", "has 1 seat, but 2"),
    ],
)
def test_bad_input_gets_one_line_that_says_how_to_fix_it(cli, line, words):
    english, russian = cli(line), cli(f"--lang ru {line}")
    assert words in english.err
    for result in (english, russian):
        assert (result.code, result.out, result.err.count("\n")) == (2, "", 1)
    assert russian.err != english.err or "--lang" in line
    assert cli("games --json").json["saved"] == []


def test_a_file_name_stays_text(cli):
    assert "[red]a\\x1b[2J\\n.json" in cli("replay", "[red]a\x1b[2J\n.json").err


@pytest.mark.parametrize(
    "command",
    [
        "",
        "serve",
        "games",
        "rules",
        "print",
        "play",
        "replay",
        "review",
        "odds",
        "solve",
        "simulate",
        "compare",
        "tune",
        "backup",
        "restore",
    ],
)
def test_help_follows_the_language_wherever_it_is_named(cli, command):
    english, russian = cli(f"{command} --help"), cli(f"{command} --help --lang=ru")
    assert english.out.startswith(f"Usage: lonetable {command}")
    assert russian.out.startswith(f"Вызов: lonetable {command}")
    assert cli(f"--lang ru {command} -h").out == russian.out
    assert max(len(line) for line in (english.out + russian.out).splitlines() if "lonetable odds d" not in line) < 80
    assert "{" not in english.out + russian.out


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize("game", game_commands(with_plugins=False))
def test_what_a_game_tells_the_help_agrees_with_its_box(game, lang):
    box, commands = find_box(game), game_commands()[game]
    texts = game_texts(commands, lang)
    assert commands.order == box.order
    assert int(re.sub(r"\D", "", texts["help-flag-count"])) == box.usual_games
    assert ("help-solve" in texts) == bool(box.part("solver"))
    explained = {key.removeprefix("help-odds-") for key in texts if key.startswith("help-odds-")}
    assert explained == {
        *commands.odds_flags,
        *(f"{flag}.value" for flag, is_switch in commands.odds_flags.items() if not is_switch),
    }


@pytest.fixture
def plugin(tmp_path, monkeypatch):
    """Installs a game that has only its `commands.toml`, and fails if it is imported."""

    def install(commands):
        files = {
            "darts-1.dist-info/METADATA": "Name: darts",
            "darts-1.dist-info/entry_points.txt": "[lonetable.games]\ndarts = darts:BOX",
            "darts/__init__.py": "raise SystemExit",
            "darts/commands.toml": commands,
        }
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(text)
        monkeypatch.syspath_prepend(tmp_path)
        game_commands.cache_clear()

    yield install
    game_commands.cache_clear()


def test_a_plugin_adds_flags_and_examples_and_changes_no_other_games(cli, plugin):
    plugin('odds = {flags = ["range", "seed"], switches = ["lives"]}\nexamples.odds = ["lonetable odds darts"]')
    page = cli("odds --help").out
    assert "  --range " in page
    assert page.endswith("  lonetable odds darts\n")
    assert cli("odds dead-and-alive --lives 1 --zombies 1 --seed 1 --set kill_on=4 --json").json["survive"] == 0.5


@pytest.mark.parametrize("damaged", ["odds = {", "odds = 3", "examples.odds = [1]"])
def test_a_plugins_damaged_file_is_skipped(cli, plugin, damaged):
    plugin(damaged)
    assert "darts" not in dict(plugin_commands())
    assert "--zombies" in cli("odds --help").out


@pytest.mark.parametrize(
    ("variables", "lang"),
    [
        ({"LANG": "ru_RU.UTF-8"}, "ru"),
        ({"LANG": "ru_RU.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_US", "LC_ALL": "", "LC_MESSAGES": "ru_UA"}, "ru"),
        ({"LC_ALL": "en_GB", "LANGUAGE": "uk:ru:en"}, "ru"),
        ({"LANG": "de_DE"}, "en"),
    ],
)
def test_the_language_follows_the_locale(monkeypatch, variables, lang):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert system_language() == lang


def test_russian_plurals():
    assert [words("ru").say("lab-took", games=n, steps=n, seconds=1.5) for n in (1, 2, 5, 11, 21)] == [
        "1 партия и 1 шаг за 1,50 с.",
        "2 партии и 2 шага за 1,50 с.",
        "5 партий и 5 шагов за 1,50 с.",
        "11 партий и 11 шагов за 1,50 с.",
        "21 партия и 21 шаг за 1,50 с.",
    ]


def test_the_version_names_the_build(cli):
    assert cli("--version").out.endswith("(compiled)\n" if is_compiled() else "(plain Python)\n")


def test_games_lists_presets_with_odds_and_saved_games(cli, monkeypatch):
    monkeypatch.setattr(games, "known_odds", lambda game: Odds({}, "steady", 1000, 500))
    saved = cli("play dead-and-alive --dice real --json", pipe=FIGHT).json["id"]
    listed = " ".join(cli("games").out.split())
    assert "First night --preset starter" in listed
    assert "wins about 50% of games" in listed
    assert f"lonetable play --resume {saved}" in listed
    assert [(game["id"], game["steps"]) for game in cli("games --json").json["saved"]] == [(saved, 5)]


def test_the_catalog_is_listed_though_the_store_is_unusable(cli, home):
    home.write_text("a file, where the folder should be")
    result = cli("games --json")
    assert result.json["games"][0]["id"] == "dead-and-alive"
    assert "set LONETABLE_HOME" in result.err


def test_the_rules_mark_our_rulings_and_list_the_options(cli):
    text = " ".join(cli("rules dead-and-alive").out.split())
    assert "Our rulings, where the source is silent or unclear: • The last building is rolled" in text
    assert "option: kill_on; default: 6; values: 2–6" in text
    assert cli("rules dead-and-alive --json --lang ru").json["title"] == "Живые и мёртвые"


def test_replay_tells_the_story_and_exports_a_stored_game(cli):
    saved = cli("play dead-and-alive --dice real --json", pipe=FIGHT).json["id"]
    assert cli(f"replay {saved} --save copy.json").code == 0
    result = cli("replay copy.json --json").json
    assert (result["steps"], result["reason"], result["view"]["lives"]) == (5, None, 9)
    assert cli("replay last").out.splitlines()[-2:] == [
        "2 with fists: missed, −1 life.",
        "The game is unfinished after 5 steps.",
    ]


def test_replay_names_an_illegal_step(cli, tmp_path):
    cli("play dead-and-alive --dice real --save game.json", pipe=FIGHT)
    record = tmp_path / "game.json"
    record.write_text(record.read_text().replace("attack fists", "attack axe"))
    assert 'game.json: Step 4 of the record is illegal: "attack axe"' in cli("replay game.json").err


def test_replay_steps_both_ways(cli, at_keyboard):
    cli("play dead-and-alive --dice real --save game.json", pipe=FIGHT)
    screens = at_keyboard("replay game.json", "\x1b[C\x1b[C", "\x1b[F", "\xe0K", "ф", "\x1bOH", "\x1b[D", "q")
    for screen, step in zip(screens, [0, 2, 5, 4, 3, 0, 0], strict=False):
        assert f"Step {step} of 5" in screen
        assert ("9 lives" if step == 5 else "10 lives") in screen
        assert ("it is a house" in screen) == (step >= 2)


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize("line", ["--help", "play --help", "games", "play dead-and-alive", "replay", "play --sead 1"])
def test_commands_are_named_as_this_user_types_them(cli, monkeypatch, line, lang):
    monkeypatch.setenv("LONETABLE_LAUNCHER", "python3 run.py")
    result = cli(f"{line} --lang {lang}")
    assert "python3 run.py " in result.out + result.err
    assert "lonetable" not in result.out + result.err
