"""Every `text/` folder: both languages whole, sound Fluent, and right plurals."""

import ast as python
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, ast

import lonetable
from lonetable.common.languages import LANGUAGES
from lonetable.common.wording import nodes, wording

SOURCE = Path(lonetable.__file__).parent
# Each is an English folder: `text/en`, or a part's folder within it.
FOLDERS = sorted({path.parent for path in SOURCE.glob("**/text/en/**/*.ftl")})
FOLDERS.append(Path(__file__).parent / "support/toy/text/en")
PLURAL_FORMS = {"zero", "one", "two", "few", "many"}
# These count a noun that never declines («зомби»), so only the verb changes, and it has no `few`.
VERB_AGREEMENT = {"event-zombies", "da-found", "da-tally-kills"}
every_folder = pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: "/".join(folder.parts[-4:]))


def entries(folder, lang):
    files = sorted(
        (folder.with_name(lang) if folder.name == "en" else folder.parents[1] / lang / folder.name).glob("*.ftl")
    )
    return [entry for file in files for entry in FluentParser(with_spans=False).parse(file.read_text("utf-8")).body]


def messages(folder, lang):
    return [entry for entry in entries(folder, lang) if isinstance(entry, ast.Message)]


def keys(folder, lang):
    """Each `id` and `id.attribute`. A name's attributes are its grammar, which differs by language."""
    found = set()
    for message in messages(folder, lang):
        name = message.id.name
        found |= {name} if message.value else set()
        if not name.startswith("name-"):
            found |= {f"{name}.{attribute.id.name}" for attribute in message.attributes}
    return found


def missing(folder):
    english, russian = keys(folder, "en"), keys(folder, "ru")
    return [f"ru: {key}" for key in sorted(english - russian)] + [f"en: {key}" for key in sorted(russian - english)]


def unsound(folder):
    faults = []
    for lang in LANGUAGES:
        faults += [entry.content for entry in entries(folder, lang) if isinstance(entry, ast.Junk)]
        names = [message.id.name for message in messages(folder, lang)]
        names += [f"{each.id.name}.{part.id.name}" for each in messages(folder, lang) for part in each.attributes]
        faults += [f"{lang}: {name} twice" for name, count in Counter(names).items() if count > 1]
    return faults


def short_plurals(folder):
    """Russian needs `one`, `few`, and `many` or a default that stands for it."""
    faults = []
    for message in messages(folder, "ru"):
        for select in (node for node in nodes(message) if isinstance(node, ast.SelectExpression)):
            forms = {getattr(variant.key, "name", "") for variant in select.variants}
            needed = {"one"} if message.id.name in VERB_AGREEMENT else {"one", "few"}
            if forms & PLURAL_FORMS and not (forms >= needed and forms & {"many", "other"}):
                faults.append(message.id.name)
    return faults


@every_folder
def test_no_message_is_missing_in_either_language(folder):
    assert keys(folder, "en")
    assert missing(folder) == []


@every_folder
def test_there_is_no_junk_and_no_id_twice(folder):
    assert unsound(folder) == []


@every_folder
def test_russian_plurals_have_every_form(folder):
    assert short_plurals(folder) == []


FOR_A_TERMINAL = re.compile(r"lonetable [a-z]|(?<![\w-])--[a-z]|pip install|LONETABLE_|terminal|терминал")
# The page has no way to cause these.
NEVER_ON_THE_PAGE = {"error-no-port", "error-no-cluster-extra", "error-scheduler-lost"}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_error_of_a_game_pack_record_or_experiment_sends_the_page_to_a_terminal(lang):
    parts = ("games", "packs", "lab", "advice", "table", "kit", "printing", "adapters")
    files = [path for part in parts for path in (SOURCE / part).glob(f"**/text/{lang}/**/*.ftl")]
    files += [SOURCE / f"common/text/{lang}/{name}.ftl" for name in ("errors", "adjust", "plugins")]
    found = set()
    for text in (path.read_text("utf-8") for path in files if path.parent.name != "terminal"):
        for entry in FluentParser().parse(text).body:
            if isinstance(entry, ast.Message) and entry.id.name.startswith("error-"):
                shown = next((each.value for each in entry.attributes if each.id.name == "page"), entry.value)
                if FOR_A_TERMINAL.search(text[shown.span.start : shown.span.end]):
                    found.add(entry.id.name)
    assert found == NEVER_ON_THE_PAGE


def test_these_checks_catch_faulty_texts(tmp_path):
    texts = {
        "en": "a = A\n    .tip = T\nb = B\nb = B\nname-x = x\n    .a = an x\n",
        "ru": "a = { $n ->\n [one] раз\n *[other] раза\n }\nname-x = икс\nc = В\nd = { \n",
    }
    for lang, text in texts.items():
        (tmp_path / lang).mkdir()
        (tmp_path / lang / "game.ftl").write_text(text, encoding="utf-8")
    assert missing(tmp_path / "en") == ["ru: a.tip", "ru: b", "en: c"]
    assert unsound(tmp_path / "en") == ["en: b twice", "d = { \n"]
    assert short_plurals(tmp_path / "en") == ["a"]


@cache
def causes_in_the_source():
    """The first text given to one of our errors, or to a `fault` that makes one, with the facts named beside it."""
    trees = {path: python.parse(path.read_text(encoding="utf-8")) for path in SOURCE.rglob("*.py")}
    classes = [node for tree in trees.values() for node in python.walk(tree) if isinstance(node, python.ClassDef)]
    makers = {"LonetableError", "fault"}
    for _ in range(3):
        makers |= {node.name for node in classes if any(python.unparse(base) in makers for base in node.bases)}
    causes = []
    for path, tree in trees.items():
        for call in python.walk(tree):
            if isinstance(call, python.Call) and python.unparse(call.func) in makers:
                texts = [arg.value for arg in call.args if isinstance(arg, python.Constant)]
                if texts:
                    causes.append((path, texts[0], {keyword.arg for keyword in call.keywords}))
    return causes


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_cause_in_the_source_has_a_message_and_gives_it_its_facts(lang):
    by_folder = {}
    for folder in FOLDERS:
        package = folder.parents[1 if folder.name == "en" else 2]
        by_folder.setdefault(package, {}).update({each.id.name: each for each in messages(folder, lang)})
    causes = causes_in_the_source()
    assert len(causes) > 40
    for path, cause, facts in causes:
        places = [place for place in by_folder if place.name == "common" or path.is_relative_to(place)]
        found = [by_folder[place][f"error-{cause}"] for place in places if f"error-{cause}" in by_folder[place]]
        assert found, f"{path.name} raises {cause}, which has no message"
        wanted = {node.id.name for node in nodes(found[0]) if isinstance(node, ast.VariableReference)}
        assert None in facts or wanted <= facts, f"{path.name} raises {cause} without {wanted - facts}"


@pytest.mark.parametrize(
    ("count", "english", "russian"),
    [
        (1, "1 life", "1 жизнь"),
        (2, "2 lives", "2 жизни"),
        (5, "5 lives", "5 жизней"),
        (11, "11 lives", "11 жизней"),
        (21, "21 lives", "21 жизнь"),
    ],
)
def test_plurals(count, english, russian):
    for lang, lives in (("en", english), ("ru", russian)):
        words = wording(lang, "lonetable.games.dead_and_alive")
        for key in ("summary", "event-mauled", "event-used", "about-healing"):
            facts = dict.fromkeys(["lives", "buildings", "count", "healed", "heals"], count)
            others = {"character": "swat", "item": "medkit", "who": 0, "foe": "zombies", "lost": count}
            assert re.search(rf"\b{lives}\b", words.say(key, facts, **others)), key
