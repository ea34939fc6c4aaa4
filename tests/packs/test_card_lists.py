"""Card lists as designers keep them: their own headings, filler, copies, merged cells and Russian words."""

import copy
import io
import re
import zipfile
from pathlib import Path

import openpyxl
import pytest

from lonetable.catalog import all_boxes, find_box
from lonetable.common.languages import LANGUAGES
from lonetable.games.dungeon.pack import words as dungeon_words
from lonetable.games.dungeon.rules import vocabulary
from lonetable.packs.cells import in_english
from lonetable.packs.exporting import pack_file, table_of
from lonetable.packs.guide import guide_to, in_russian
from lonetable.packs.library import install_pack
from lonetable.packs.loading import find_pack, standard_pack
from lonetable.packs.reading import read_pack
from lonetable.packs.repeats import told_once
from support.sheets import CLEAN, SMALL, as_csv, as_ods, as_xlsx, changed, few_towns, ods_cell

DUNGEON = find_box("dungeon")
every_game = pytest.mark.parametrize("box", all_boxes().values(), ids=all_boxes())


def read(rows):
    return read_pack("cards.csv", as_csv(rows))


def pack(rows):
    return read(rows).checked()[1]


def told(errors):
    assert all(error.words("ru") != str(error) for error in errors)
    return [str(error) for error in told_once(errors)]


def with_column(rows, heading, **cells):
    return [[*rows[0], heading], *([*row, cells.get(row[1], "")] for row in rows[1:])]


def card(**cells):
    return [cells.get(name, "") for name in SMALL[0]]


@pytest.mark.parametrize(
    "headings",
    [
        {"name": "Title", "copies": "@count", "life": "HP", "abilities": "Special", "melee": "Attack"},
        {"kind": "Type", "type": "Subtype", "name": "Card name", "copies": "Qty", "abilities": "Effect"},
        {"kind": "Тип карты", "name": "Наименование", "copies": "Кол-во", "life": "ХП", "abilities": "Свойства"},
    ],
)
def test_usual_headings_are_read_and_the_notes_say_how(headings):
    reading = read([[headings.get(name, name) for name in SMALL[0]], *SMALL[1:]])
    assert reading.checked()[1] == CLEAN
    assert set(re.findall(r'read as "(\w+)"', " ".join(told(reading.notes)))) == set(headings)


def test_a_usual_heading_gives_way_to_our_own():
    reading = read(with_column(with_column(SMALL, "Title", rat="Mr"), "Count", rat="9"))
    assert (reading.checked()[1], [note.endswith("not read.") for note in told(reading.notes)]) == (CLEAN, [True] * 2)


def test_cost_is_what_each_kind_pays_and_a_kind_with_none_is_only_noted():
    rows = [*SMALL, card(kind="treasure", id="flail", name="Flail")]
    reading = read(with_column(rows, "Cost", rat="2", flail="3", miller="5"))
    data = reading.checked()[1]
    assert (data["monsters"]["rat"]["peril"], data["treasures"]["flail"]["price"]) == (2, 3)
    assert "row 2, column Q (Cost)" in told(reading.notes)[0]


@pytest.mark.parametrize("filler", ["-", "—", "n/a", "FALSE", "0"])
def test_filler_is_empty(filler):
    rows = [[cell or filler for cell in row] for row in [*SMALL, card()]]
    rows[-2][SMALL[0].index("magic")] = ""
    assert pack(rows) == CLEAN


def test_a_dash_is_no_id():
    assert pack(changed(rat__id="—"))["monsters"] == {"krysa": CLEAN["monsters"]["rat"]}


def test_a_zero_that_may_be_filler_is_read_and_pointed_out():
    assert read(changed(rat__magic="0")).notes == []
    reading = read(changed(rat__magic="0", hatch__magic="0"))
    assert reading.checked()[1]["monsters"]["rat"]["magic"] == 0
    assert [note.partition(":")[0] for note in told(reading.notes)] == ["row 6, column G (magic)"]


def test_one_copy_of_a_hero_is_no_fault_but_two_are():
    assert pack(changed(miller__copies="1")) == CLEAN
    assert len(read(changed(miller__copies="2")).faults) == 1


@pytest.mark.parametrize("copies", ["", "1"])
def test_identical_rows_are_copies(copies):
    rows = changed(rat__copies=copies)
    assert pack([*rows, *[rows[-1]] * 3]) == CLEAN
    assert "already in row 6" in told(read([*rows, changed(rat__copies=copies, rat__life="2")[-1]]).faults)[0]


WHOLE = [["kind", "id", "add_on"], ["pack", "dungeon", "no"]]


def test_a_part_of_a_pack_that_says_it_is_whole_is_told_the_rows_that_it_lacks():
    rat = changed(rat__life="many")[-1]
    slip, lack = told(read_pack("a.xlsx", as_xlsx(about=WHOLE, cards=[SMALL[0], rat])).faults)
    assert ("not a whole number" in slip, "kinds: location, hero, quest." in lack) == (True, True)
    assert 'at least 2 rows of kind "location"' in told(read([*SMALL[:3], SMALL[4]]).faults)[0]


def test_a_fault_that_repeats_is_told_once():
    (fault,) = told(read(changed(hatch__breed="x", granary__breed="x")).faults)
    assert fault.startswith("row 3, column N")
    assert fault.endswith("Likewise row 4.")


def rewritten(workbook, old, new):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(workbook)) as source, zipfile.ZipFile(file, "w") as target:
        assert any(re.search(old, source.read(name)) for name in source.namelist())
        for name in source.namelist():
            target.writestr(name, re.sub(old, new, source.read(name)))
    return file.getvalue()


def test_a_workbook_gives_what_it_shows():
    rows = changed(rat__name="Rat_x000D_\nKing", rat__magic='=IF(1,"",2)')
    book = openpyxl.load_workbook(io.BytesIO(as_xlsx(A=[["Kind"], *rows, ["monster", "bat", "Bat", "", 1, 3]])))
    for area in ("A1:P1", "N7:N8", "O7:O8", "F8:G8"):
        book["A"].merge_cells(area)
    book.save(file := io.BytesIO())
    monsters = read_pack("a.xlsx", rewritten(file.getvalue(), b"><f>", b' t="str"><f>')).checked()[1]["monsters"]
    assert monsters["rat"] == CLEAN["monsters"]["rat"] | {"name": {"en": "Rat King"}}
    assert monsters["bat"] == {"name": {"en": "Bat"}, "breed": "beast", "life": 1, "melee": 3, "magic": 3, "copies": 4}


def test_ods_is_read_with_its_merged_cells():
    assert read_pack("a.ods", as_ods([[], *SMALL])).checked()[1] == CLEAN
    rows = changed(rat__copies=ods_cell("4", 'table:number-rows-spanned="2"'))
    bat = card(kind="monster", name="Bat", life="1", melee="1", breed="beast", copies="<table:covered-table-cell/>")
    assert read_pack("a.ods", as_ods([[], *rows, bat])).checked()[1]["monsters"]["bat"]["copies"] == 4


@pytest.mark.parametrize("gap", ["<text:tab/>", "<text:line-break/>", "<text:s/>"])
def test_a_gap_in_an_ods_cell_keeps_the_words_apart(gap):
    rows = changed(rat__name=ods_cell("Rat King").replace("Rat King", f"Rat{gap}King"))
    assert read_pack("a.ods", as_ods(rows)).checked()[1]["monsters"]["rat"]["name"] == {"en": "Rat King"}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (as_ods(changed(rat__name=ods_cell("#REF!", 'calcext:value-type="error"'))), "shows an error"),
        (
            as_ods(changed(rat__life='<table:table-cell office:value-type="date" office:date-value="2026-02-03"/>')),
            "date",
        ),
        (as_ods(SMALL, repeats=900_000), "20 MB"),
        (as_ods(SMALL)[:500], "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_faulty_ods_says_why(content, cause):
    (fault,) = told(read_pack("a.ods", content).faults)
    assert cause in fault


@every_game
def test_a_whole_pack_can_be_written_in_russian(box):
    data, singular = few_towns(box), re.compile("1 point|1 treasure")  # Russian has no separate word for these
    table = [list(row) for row in table_of(box, data)]
    kinds = {kind.name: kind for kind in box.sheet}
    for row in table[2:]:
        for column in kinds[row[0]].columns:
            russian = {word: forms.split(", ")[0] for each in column.words for word, forms in each.russian.items()}
            place = table[0].index(column.name)
            if russian:
                row[place] = re.sub("[a-z][a-z-]*", lambda word, to=russian: to.get(word[0], word[0]), row[place])
                assert column.refers or column.name == "rosters" or not re.search("[a-z]", singular.sub("", row[place]))
    assert pack(in_russian(box, table)) == data


@every_game
def test_each_russian_word_means_one_thing_in_its_column_and_is_in_the_manual(box):
    manual = " ".join((Path(__file__).parents[2] / "docs" / "reference.md").read_text(encoding="utf-8").split())
    for column in (column for kind in box.sheet for column in kind.columns):
        for word, forms in (pair for each in column.words for pair in each.russian.items()):
            assert {in_english(column, form.upper()) for form in forms.split(", ")} == {word}
            assert re.search(f"`{word}( [^`]*)?` {forms.split(', ')[0]}", manual)


def test_every_word_of_an_ability_has_its_russian():
    for name in ("TRIGGERS", "CONDITIONS", "BREEDS"):
        assert tuple(getattr(dungeon_words, name).russian) == getattr(vocabulary, name)
    assert (*dungeon_words.EFFECTS.russian, *vocabulary.FORKS) == vocabulary.EFFECTS


def test_a_card_is_called_by_its_name_even_if_that_is_one_of_the_words():
    data = pack(changed(hatch__name="Вход", hatch__type="Вход", ledger__rooms="вход", rat__name="Room"))
    assert (data["locations"], data["quests"]["ledger"]["rooms"]) == (
        CLEAN["locations"] | {"hatch": CLEAN["locations"]["hatch"] | {"name": {"ru": "Вход"}}},
        ["hatch"],
    )
    box = find_box("dead-and-alive")
    table = table_of(box, standard_pack(box)[0])
    named = [table[0], *([*row[:2], *("Топор" if c == "axe" else c for c in row[2:])] for row in table[1:])]
    assert named != table
    assert pack(named) == standard_pack(box)[0]


@pytest.mark.parametrize("english", ["manual", "manual_en"])
def test_manual_has_a_column_for_each_language(english):
    data = pack(with_column(with_column(SMALL, english, rat="Squeak."), "вручную рус", rat="Пищит."))
    assert data["monsters"]["rat"]["manual"] == {"en": "Squeak.", "ru": "Пищит."}
    assert read_pack("a.csv", pack_file(DUNGEON, data, "a.csv")).checked()[1] == data


@pytest.mark.parametrize("file", ["a.csv", "a.toml"])
@pytest.mark.parametrize("card_id", ["gravedigger", "smith"], ids=["renamed", "copied"])
@pytest.mark.parametrize(
    ("name", "left"),
    [
        ({"en": "Smith"}, ["Могильщик", "Могильщика"]),
        ({"ru": "Кузнец"}, ["Gravedigger", "Могильщика"]),
        ({"en": "Smith", "ru": "Кузнец"}, ["Могильщика"]),
        ({"en": "Smith", "ru": "Кузнец", "acc": "Кузнеца"}, []),
    ],
)
def test_a_name_left_behind_is_pointed_out(file, card_id, name, left):
    data = copy.deepcopy(standard_pack(DUNGEON)[0]) | {"name": {"en": "Mine"}}
    hero = data["heroes"]["gravedigger"]
    data["heroes"][card_id] = hero | {"name": hero["name"] | name}
    notes = told(read_pack(file, pack_file(DUNGEON, data, file)).notes)
    assert [re.search('"(.*?)" went with', note)[1] for note in notes] == left


def test_a_pack_made_from_the_export_does_not_keep_our_name(home):
    data = copy.deepcopy(standard_pack(DUNGEON)[0])
    data["heroes"]["diver"]["life"] = 9
    assert "its file's name" in told(read_pack("a.csv", pack_file(DUNGEON, data, "a.csv")).notes)[0]
    assert find_pack(DUNGEON, install_pack(DUNGEON, data, "Deep.xlsx"))["name"] == {"en": "Deep"}
    data["name"]["ru"] = "Омут"
    assert find_pack(DUNGEON, install_pack(DUNGEON, data, "Deep.xlsx"))["name"] == {"ru": "Омут"}


@pytest.mark.parametrize("lang", LANGUAGES)
@every_game
def test_the_guides_sample_rows_can_be_added_to_the_export(box, lang):
    table = table_of(box, few_towns(box))
    table = in_russian(box, table) if lang == "ru" else table
    head, *rows = guide_to(box, lang)["sample"]
    assert set(head) <= set(table[0])
    added = [[dict(zip(head, row, strict=True)).get(name, "") for name in table[0]] for row in rows]
    assert len(table_of(box, pack([*table, *added]))) == len(table) + len(rows) > len(table)
