"""What is public is kept for good. surface.txt lists it: a line may be added, but never changed or removed."""

import inspect
import io
import json
import os
import re
import sys
from pathlib import Path

import typer

import lonetable
from lonetable import kit
from lonetable.catalog import ENTRY_POINTS, all_boxes
from lonetable.cli.app import app, run
from lonetable.kit import Choice, testing
from lonetable.packs.loading import standard_options
from support.serving import served, sit_down
from support.toy.box import BOX as TOY

LISTED = Path(__file__).with_name("surface.txt")
NOTATION = Path(__file__).parents[1] / "docs/notation.md"
METHODS = {
    lonetable.Game: ["start"],
    lonetable.State: ["actions", "chances", "apply", "copy", "view", "imagine"],
    lonetable: ["load", "bot"],
}
# What a game's author calls or overrides, as docs/adding-a-game.md lists it.
KIT_METHODS = {
    lonetable.Game: "__init__ blank set_up show show_public save load",
    lonetable.State: "__init__ twin redeal push pop finish tell whisper reveal legal",
    kit.Action: "words do",
    kit.Decision: "__init__ legal saved",
    kit.DiceRoll: "__init__ rolled saved",
    kit.CardDraw: "__init__ deck drawn seen_by saved",
    kit.Procedure: "__init__ run saved",
    kit.Dice: "__init__",
    kit.Draw: "__init__",
    kit.Deck: "__init__ size top remove put_under shuffle_in copy snapshot restore",
    kit.Rng: "below",
    kit.Bot: "__init__ choose",
    kit.Narrator: "question offer_facts outcome_facts summary",
    testing: "check_game",
}
SMALL = "dead-and-alive --set size=4 --set lives=2 --set survivors=false --set molotovs=false --seed 1"
FEW = "--games 20 --jobs 1"
# In order: some read what earlier ones wrote.
RESULTS = {
    "games": "",
    "rules": "dead-and-alive",
    "play": f"{SMALL} --seat random --save game.json",
    "replay": "game.json",
    "review": "game.json",
    "solve": SMALL,
    "simulate": f"{SMALL} {FEW}",
    "compare": f"{SMALL} lives=5 {FEW}",
    "tune": f"{SMALL} --target 50% --vary lives=2,9 {FEW}",
    "odds dead-and-alive": "--zombies 1 --lives 2",
    "odds dead-mans-hand": "--modifier 0 --nerve 4 --markers 1 --hits 4",
    "odds dead-mans-hand --hand": "10,6 --shown 9",
    "odds dungeon --monster": "gargoyle --hero diver",
    "pack export": "dead-and-alive pack.toml",
    "pack check": "pack.toml",
    "pack import": "pack.toml",
    "print": "dead-and-alive",
    "backup": "all.zip",
    "restore": "all.zip",
}


def names():
    yield from (f"name {name}" for name in lonetable.__all__)
    for owner, methods in METHODS.items():
        for method in methods:
            parameters = inspect.signature(getattr(owner, method)).parameters
            needed = [name for name, each in parameters.items() if each.default is each.empty]
            yield from (f"call {owner.__name__}.{method}({', '.join(given)})" for given in (parameters, needed))
    game = lonetable.load("dead-and-alive")
    for owner, thing, fields in (
        ("Game", game, ("id", "seats", "options")),
        ("State", game.start(), ("turn", "outcome")),
        ("Outcome", lonetable.Outcome((), "killed"), ("winners", "reason")),
    ):
        yield from (f"field {owner}.{field}" for field in fields if hasattr(thing, field))


def kit_names():
    yield f"entry points {ENTRY_POINTS}"
    yield from (f"name {module.__name__}.{name}" for module in (kit, testing) for name in module.__all__)
    for owner, methods in KIT_METHODS.items():
        for method in methods.split():
            # A compiled class has the signature of its __init__.
            parameters = inspect.signature(owner if method == "__init__" else getattr(owner, method)).parameters
            yield f"kit call {owner.__name__}.{method}({', '.join(name for name in parameters if name != 'self')})"
    for option in (kit.Number, kit.Switch, kit.Choice):
        positional = [
            name for name, each in inspect.signature(option).parameters.items() if each.kind < each.KEYWORD_ONLY
        ]
        yield f"kit call {option.__name__}({', '.join(positional)})"
    game = TOY.set_out({}, {}, None)
    state = game.start()
    for owner, thing, fields in (
        ("Box", TOY, "id package game steps options presets bots narrator has_cards migrations"),
        ("Step", state.step, "seat"),
        ("Draw", state.decks[0].top(kit.Rng(1)), "card name"),
        ("Narrator", TOY.narrate(game, "en"), "sections words"),
        ("Narrator.words", TOY.narrate(game, "en").words, "say"),
    ):
        yield from (f"kit field {owner}.{field}" for field in fields.split() if hasattr(thing, field))


def commands():
    root = typer.main.get_command(app)
    for name, command in {"lonetable": root, **root.commands}.items():
        yield from (f"command {name} {flag}" for param in command.params for flag in param.opts)
        yield f"command {name}"


def results(capsys):
    for command, arguments in RESULTS.items():
        assert run(f"{command} {arguments} --lang en --json".split()) == 0, capsys.readouterr().err
        yield from (f"result {command}: {field}" for field in json.loads(capsys.readouterr().out))


def routes(client):
    described = client.get("/openapi.json").json()
    for path, methods in described["paths"].items():
        for method, route in methods.items():
            body = re.findall(r"schemas/(\w+)", str(route.get("requestBody")))
            fields = [field for name in body for field in described["components"]["schemas"][name]["properties"]]
            for field in ["", *fields, *(each["name"] for each in route.get("parameters", ()))]:
                yield f"route {method.upper()} {path} {field}".strip()


def answers(client):
    [hero] = sit_down(client, options={"lives": 1}, dice="real")
    sight = hero.see()
    found = {
        "new game": client.post("/api/games", json={"game": "dead-and-alive"}).json(),
        "game": sight,
        "offer": sight["offers"][0],
        "prompt": sight["prompt"],
        "event": sight["events"][0],
        "preview": hero.post("preview", action="move up").json(),
        "refused preview": hero.post("preview", action="fly").json(),
        "refusal": hero.post("actions", revision=0, action="fly").json(),
        "outcome": hero.act("move up", "roll 7", "roll 7", "attack fists", "roll 2")["outcome"],
    }
    yield from (f"answer {name}: {field}" for name, fields in found.items() for field in fields)


def games():
    for box in all_boxes().values():
        for option in standard_options(box):
            yield f"game {box.id} option {option.name}"
            values = option.choices if isinstance(option, Choice) else ()
            yield f"game {box.id} option {option.name} is {json.dumps(option.default)} by default"
            yield from (f"game {box.id} option {option.name}={value}" for value in values)
        yield from (f"game {box.id} preset {preset}" for preset in box.presets)
        yield from (f"game {box.id} bot {bot}" for bot in box.bot_names)
        yield from (f"game {box.id} view {field}" for field in lonetable.load(box.id).start().view(0))


def notation():
    """tests/test_notation.py holds this page against play."""
    for section in NOTATION.read_text(encoding="utf-8").split("\n## ")[1:]:
        for row in re.findall(r"^\| (`.*?) \|", section, re.MULTILINE):
            yield from (f"notation {section.splitlines()[0]}: {form}" for form in re.findall("`(.*?)`", row))


def test_the_public_surface_is_as_listed(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO())))
    found = {*names(), *kit_names(), *commands(), *results(capsys), *games(), *notation()}
    with served() as client:
        found |= {*routes(client), *answers(client)}
    listed = set(LISTED.read_text(encoding="utf-8").splitlines())
    assert sorted(listed - found) == [], "programs rely on these"
    if os.environ.get("LONETABLE_EXTEND_SURFACE"):
        LISTED.write_text("".join(f"{line}\n" for line in sorted(found)), encoding="utf-8", newline="\n")
    else:
        assert sorted(found - listed) == [], "to keep these for good, run this with LONETABLE_EXTEND_SURFACE=1"


def test_the_package_shows_only_its_public_names():
    assert [name for name in dir(lonetable) if not name.startswith("_")] == sorted(lonetable.__all__)
