import copy
import csv
import io
import re
import unicodedata
import zipfile
from datetime import date
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lonetable.catalog import all_boxes, find_box
from lonetable.common.errors import BadPack
from lonetable.common.languages import LANGUAGES
from lonetable.packs.encodings import composed
from lonetable.packs.exporting import FORMATS, pack_file, table_of
from lonetable.packs.headers import all_names, headings_of, key
from lonetable.packs.loading import load_with_pack, standard_pack
from lonetable.packs.reading import read_pack
from support.sheets import CLEAN, SMALL, as_csv, as_xlsx, changed, few_towns

DUNGEON = find_box("dungeon")
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=30)


def faults(content, name="cards.csv"):
    return [str(fault) for fault in read_pack(name, content).faults]


@pytest.mark.parametrize("extension", FORMATS)
@pytest.mark.parametrize("box", all_boxes().values(), ids=all_boxes())
def test_export_then_import_loses_nothing(box, extension):
    data = standard_pack(box)[0]
    reading = read_pack(f"pack{extension}", pack_file(box, data, f"pack{extension}"))
    assert (reading.checked(), reading.notes) == ((box, data), [])
    assert all(list(reading.data[name]) == list(cards) for name, cards in data.items() if isinstance(cards, dict))


@pytest.mark.parametrize(("lang", "first"), [("en", ["kind", "pack"]), ("ru", ["вид", "набор"])])
@pytest.mark.parametrize("box", all_boxes().values(), ids=all_boxes())
def test_a_workbook_explains_every_heading_in_the_users_language(box, lang, first):
    data = standard_pack(box)[0]
    content = pack_file(box, data, "pack.xlsx", lang)
    sheet = openpyxl.load_workbook(io.BytesIO(content)).worksheets[0]
    assert [cell.value for cell in sheet["A"][:2]] == first
    assert [cell.value for cell in sheet[1] if not cell.comment] == []
    assert sum(bool(cell.comment) for cell in sheet["A"][1:]) == sum(kind.section in data for kind in box.sheet)
    reading = read_pack("pack.xlsx", content)
    assert (reading.checked(), reading.notes) == ((box, data), [])


def test_a_typed_sheet_gives_what_it_says():
    rat = {"name": {"ru": "Крыса"}, "breed": "beast", "life": 1, "melee": 1, "speed": 2, "copies": 4}
    assert (CLEAN["monsters"], CLEAN["heroes"]["miller"]["melee"]) == ({"rat": rat}, [2, 3, 3, 4])
    assert pack_file(DUNGEON, CLEAN, "x.CSV").startswith("\ufeffkind,id,".encode())


RUSSIAN = (
    "ВИД|Код|Название|Тип|Жизни|Бой|Магия|Скорость|Сокровища|Преимущества|Двери|Комнаты|Угроза|Порода|Копии|Способности"
)
SAVED = {
    "semicolons in 1251": as_csv(SMALL, ";", "cp1251", "\r\n"),
    "tabs in UTF-16": as_csv(SMALL, "\t", "utf-16"),
    "a mark and old line ends": as_csv(SMALL, encoding="utf-8-sig", ending="\r"),
    "sep": as_csv(SMALL, ";", before="sep=;\r\n"),
    "a title and empty rows": as_csv(
        [["My kind of cards; v2, final"], [], *(each for row in SMALL for each in (row, [""] * 9))]
    ),
    "columns turned round": as_csv([row[::-1] for row in SMALL]),
    "Russian": as_csv([RUSSIAN.split("|"), *changed(rat__kind="Монстр")[1:]], ";", "cp1251"),
    "spaces": as_csv([[f" {cell}\xa0" for cell in row] for row in SMALL]),
    "numbers": as_csv(changed(rat__speed="+2", rat__life="1,0", rat__copies="4.00", rat__breed="Beast")),
    "letters in two parts": unicodedata.normalize("NFD", as_csv([RUSSIAN.split("|"), *SMALL[1:]]).decode()).encode(),
    "the same in a workbook": as_xlsx(A=[[unicodedata.normalize("NFD", cell) for cell in row] for row in SMALL]),
    "notes": as_csv([[note, *row] for note, row in zip(["Notes", "a", "", "b", "", "c"], SMALL, strict=True)]),
    "a workbook": as_xlsx(About=[["Read me"]], A=SMALL[:3], B=[SMALL[0], *changed(rat__life=1, rat__copies=4.0)[3:]]),
}


@pytest.mark.parametrize("way", SAVED)
def test_files_as_people_save_them_give_the_same_pack(way):
    assert read_pack("cards.csv", SAVED[way]).checked()[1] == CLEAN


@pytest.mark.parametrize(
    ("name", "encoding", "told"),
    [
        ("Served à la carte", "cp1252", ["Windows-1252"]),
        ("Rôdeur", "cp1252", ["Windows-1252"]),
        ("Крыса", "cp1251", ["Windows-1251"]),
        ("👨\u200d👩\u200d👧", "utf-8", []),
        ("\U0001fae9", "utf-8", []),
        ("דנה\u200f", "utf-16-le", []),
    ],
)
def test_one_name_among_english_ones_keeps_its_letters_and_a_code_page_is_named(name, encoding, told):
    rows = changed(
        miller__name="Miller", hatch__name="Hatch", granary__name="Barn", ledger__name="Book", rat__name=name
    )
    reading = read_pack("cards.csv", as_csv(rows, encoding=encoding))
    assert list(reading.checked()[1]["monsters"]["rat"]["name"].values()) == [name]
    assert re.findall(r"Windows-\d+", " ".join(map(str, reading.notes))) == told


@pytest.mark.parametrize("box", all_boxes().values(), ids=all_boxes())
def test_the_manual_gives_each_russian_word_and_none_has_two_meanings(box):
    manual = " ".join((Path(__file__).parents[2] / "docs" / "reference.md").read_text(encoding="utf-8").split())
    columns = [column for kind in box.sheet for column in kind.columns if not re.fullmatch(r"x|y|roll_.*", column.name)]
    for named in (*box.sheet, *columns):
        assert "`{}` {}".format(*all_names(named)) in manual
    assert all(headings_of(box)[key(word)] == column.name for column in columns for word in all_names(column))


def test_signs_that_a_spreadsheet_has_autocorrected_are_read_as_typed():
    data = read_pack("cards.csv", as_csv(changed(rat__abilities="always if life ≤ 2: melee –1"))).checked()[1]
    assert data["monsters"]["rat"]["abilities"] == ["always if life <= 2: melee -1"]


def test_a_card_with_no_id_is_called_by_its_name():
    rows = changed(granary__id="", granary__name="Старый амбар", ledger__rooms="старый  Амбар")
    data = read_pack("cards.csv", as_csv([rows[0], *rows[:0:-1]])).checked()[1]
    assert data["quests"]["ledger"]["rooms"] == ["staryy-ambar"]


def test_so_is_a_town_by_its_buildings():
    box = find_box("dead-mans-hand")
    data = few_towns(box)
    ((town_id, town),) = data["towns"].items()
    rows = [list(row) for row in table_of(box, data)]
    for row in rows:
        if row[1] == town_id:
            row[1] = "" if row[0] == "town" else town["name"]["ru"]
    assert list(read_pack("cards.csv", as_csv(rows)).checked()[1]["towns"].values()) == [town]


def test_all_faults_are_listed_at_once_and_none_twice():
    slips = {
        "rat__life": "many",
        "rat__breed": "baest",
        "rat__abilities": "kill: haal 1; hit glory",
        "rat__doors": "open",
    }
    slips |= {"granary__type": "rom", "miller__melee": "2/3", "miller__name": ""}
    found = faults(as_xlsx(Cards=changed(**slips)), "cards.xlsx")
    assert [fault.split(":")[0].removeprefix('sheet "Cards", ') for fault in found] == [
        "row 2, column C (name)",
        "row 2, column F (melee)",
        "row 4, column D (type)",
        "row 6, column E (life)",
        "row 6, column K (doors)",
        "row 6, column N (breed)",
        "row 6, column P (abilities)",
        "row 6, column P (abilities)",
    ]
    assert [found[place].rpartition("Did you mean ")[2] for place in (2, 5, 6)] == ['"room"?', '"beast"?', '"heal"?']


@pytest.mark.parametrize(
    ("content", "told"),
    [
        (as_csv(changed(ledger__rooms="granery")), 'Did you mean "granary"?'),
        (as_csv(changed(hatch__doors="wall, wall, wall, wall")), "row 3, column K"),
        (as_csv(changed(hatch__doors="wall, locked 30, wall, wall")), "no way out of the Entrance"),
        (as_csv(changed(rat__kind="monstr")), 'Did you mean "monster"?'),
        (as_csv(changed(rat__kind="")), "has no kind"),
        (as_csv(changed(rat__copies="1,000")), "a fraction or thousands"),
        (as_csv(changed(rat__life="2,5")), "not a whole number"),
        (as_csv([*SMALL, SMALL[-1]]), "already in row 6"),
        (as_csv(changed(id__abilities="abilites")), 'Did you mean "abilities"?'),
        (as_csv([[*row, row[4]] for row in SMALL]), "the same as column E"),
        (as_csv(SMALL).replace(b"beast,4", b"beast,4,0,kill: loot"), "more cells than the header"),
        (as_csv(SMALL).replace("Крыса".encode(), b'"Rat'), "row 6: a quotation mark"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "can't be told"),
        (as_csv(SMALL[1:]), "no header row"),
        (b"", "no header row"),
        (as_xlsx(Cards=changed(rat__life=date(2026, 2, 3))), "into a date"),
        (as_xlsx(Cards=changed(rat__name="=1+1")), "no saved result"),
        (as_xlsx(Cards=SMALL)[:900], "damaged"),
        (as_csv([SMALL[0], *[SMALL[-1]] * 5002]), "more than 5,000 cards"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_one_slip_is_one_fault_that_says_why(content, told):
    (fault,) = read_pack("cards.csv", content).faults
    assert told in str(fault)
    assert fault.words("ru") != str(fault)


def test_limits_are_named():
    bomb = io.BytesIO()
    with zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 21_000_000)
    assert "20 MB" in faults(bomb.getvalue(), "cards.xlsx")[0]
    assert "12 levels" in faults(b"a." * 50_000 + b"b = 1", "pack.toml")[0]
    assert "5,000 cards" in faults(b"".join(b"[monsters.m%d]\n" % n for n in range(5001)), "pack.toml")[0]
    assert "first 200 faults" in faults(as_csv([SMALL[0], *[SMALL[-1]] * 300]))[-1]


@seeded
@given(
    name=st.text(st.characters(exclude_categories=("Cs", "Cc", "Zl", "Zp", "Cn")), min_size=1, max_size=30)
    | st.sampled_from(["=1+1", "'=1", "''+x", "@me", "<script>", "[red]", '"a";b', "# 1", "007", "TRUE"]),
    life=st.integers(1, 30),
    extension=st.sampled_from(FORMATS),
)
def test_any_name_stays_that_text(name, life, extension):
    data, name = copy.deepcopy(CLEAN), composed(name)
    data["monsters"]["rat"] |= {"name": {"en": name.strip() or "x"}, "life": life, "manual": f"=1{name}".strip()}
    content = pack_file(DUNGEON, data, f"x{extension}")
    assert read_pack(f"x{extension}", content).checked()[1] == data
    if extension == ".csv":
        assert not [
            cell for row in csv.reader(io.StringIO(content.decode())) for cell in row if cell[:1] in tuple("=+-@")
        ]


WORDS = (
    "always use if not pay : , ; 1 -1 99 heal wound melee life <= vs undead open wall die room rat front ladder fuel"
)


@pytest.mark.parametrize("box", all_boxes().values(), ids=all_boxes())
@seeded
@given(st.data())
def test_any_cell_gives_a_pack_or_a_clear_error(box, data):
    table = [list(row) for row in (table_of(box, CLEAN if box is DUNGEON else few_towns(box)))]
    filled = [(row, column) for row in table for column, cell in enumerate(row) if cell != ""]
    for _ in range(2):
        row, column = filled[data.draw(st.integers(0, len(filled) - 1))]
        row[column] = data.draw(
            st.text(max_size=6) | st.lists(st.sampled_from(WORDS.split()), max_size=6).map(" ".join)
        )
    reading = read_pack("cards.csv", as_csv(table))
    assert all("\n" not in fault.words(lang) for fault in reading.faults for lang in LANGUAGES)
    assert reading.faults or box.parse_pack(reading.data)


def test_dead_and_alive_takes_new_things_named_in_one_language():
    box = find_box("dead-and-alive")
    data = copy.deepcopy(standard_pack(box)[0])
    data["items"]["bow"] = {"bonus": 2, "gun": True, "supply": "ammo", "manual": "Silent."}
    data["names"] = {"bow": {"ru": "лук", "ins": "луком"}, "bat": {"en": "club"}}
    assert read_pack("x.csv", pack_file(box, data, "x.csv")).checked()[1] == data
    english, russian = (box.narrate(load_with_pack(box.id, {}, data), lang).words for lang in ("en", "ru"))
    assert [english.name(thing) for thing in ("bow", "empty-bow", "bat")] == ["лук", "лук (empty)", "club"]
    assert [russian.name("bow", "ins"), russian.name("bat")] == ["луком", "бейсбольная бита"]


@pytest.mark.parametrize(
    ("game", "trap"), [("dungeon", {"threat": "die 4", "name": {"en": "Dud"}}), ("dead-and-alive", {"avoid_on": 4})]
)
def test_a_required_field_that_is_empty_is_not_exported_as_a_missing_one(game, trap):
    data = {"game": game, "format": 1, "traps": {"dud": trap | {"fail": ""}}}
    with pytest.raises(BadPack, match='"dud" has an empty "fail"'):
        pack_file(all_boxes()[game], data, "cards.csv")
