import pickle
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lonetable import BadOption, BadPack, IllegalAction, LonetableError, UnknownGame
from lonetable.common.errors import BadRecord, Phrase, listing
from lonetable.common.files import write_text
from lonetable.common.languages import LANGUAGES


@settings(derandomize=True, deadline=None, database=None)
@given(st.text(st.characters(), max_size=30), st.sampled_from([1, 100]))
def test_an_error_stays_one_short_printable_line_whatever_it_quotes(text, times):
    error = UnknownGame("unknown-game", game=text * times + "\n\x1b[2J\ud800\u202e", games="a")
    for lang in LANGUAGES:
        # A letter that this Python doesn't know yet, or a mark that joins emoji, may stay. No control code may.
        assert not {unicodedata.category(char) for char in error.words(lang)} & {"Cc", "Cs", "Zl", "Zp"}
        assert "\u202e" not in error.words(lang)
        assert len(error.words(lang)) < 500


@pytest.mark.parametrize("number", [10**30, -(10**3000), 1e300], ids=["long", "very long", "float"])
def test_an_error_can_quote_any_number(number):
    assert str(number)[:20] in str(LonetableError("no-such-seat", seat=number, last=0))


@pytest.mark.parametrize("kind", [LonetableError, UnknownGame, BadOption, IllegalAction, BadPack, BadRecord])
def test_an_error_survives_the_way_back_from_a_worker(kind):
    inner = BadPack("cannot-read", file="a", why=Phrase("os-missing"))
    error = kind("in-file", file="b", fault=BadPack("pack-reserved", value=inner))
    error.worded_by("lonetable.games.dead_and_alive")
    back = pickle.loads(pickle.dumps(error))
    assert (type(back), back.cause, back.words("ru")) == (kind, "in-file", error.words("ru"))


def test_an_error_within_an_error_follows_its_language():
    error = BadRecord("record-step", step=3, fault=IllegalAction("nothing-to-undo"))
    assert IllegalAction("nothing-to-undo").words("ru") in error.words("ru")


def test_a_long_listing_is_cut_short():
    assert (listing("ab"), listing(range(100)).endswith("15 (+84)")) == ("a, b", True)


def test_a_file_is_replaced_whole_or_the_reason_is_given(tmp_path):
    for text in ("old", "новый"):
        write_text(tmp_path / "game.json", text)
    assert {path.name: path.read_text("utf-8") for path in tmp_path.iterdir()} == {"game.json": "новый"}
    with pytest.raises(LonetableError, match="no such file or folder"):
        write_text(tmp_path / "missing" / "game.json", "")
