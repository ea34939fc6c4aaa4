"""The conformance suite as an author runs it."""

import subprocess
import sys

import pytest

from lonetable.kit.testing import check_game
from plugins.installing import EXAMPLE, on_the_path, write_copy


def test_the_examples_own_tests_pass_and_leave_the_authors_saved_games_alone(twenty, tmp_path, home):
    pytest_on_its_own = [sys.executable, "-m", "pytest", "-c", EXAMPLE / "pyproject.toml", "-p", "no:cacheprovider"]
    done = subprocess.run([*pytest_on_its_own, EXAMPLE / "tests"], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
    assert not home.exists()


def test_the_suite_needs_no_pytest():
    code = "import sys; sys.modules['pytest'] = None; import lonetable.kit.testing"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        ("rules.py", "= self.banked, self.at_stake,", "= self.banked, 0,", "a copy differs"),
        ("rules.py", '{"goal": self.goal}', '{"goal": list(set("abcdefgh"))}', "differs in another process"),
        ("rules.py", "            self.push(Throw())", "            pass", "a dead end"),
        ("rules.py", '"banked", PLAYER', '"kept", PLAYER', "no words in en"),
        ("text/ru/game.ftl", "offer-bank", "offer-bnak", r"text/ru/ lacks the messages \['offer-bank'\]"),
        ("text/en/game.ftl", "{ $points }", "{ $points", "not Fluent"),
    ],
)
def test_it_catches_a_fault(site, monkeypatch, tmp_path, file, old, new, complaint):
    monkeypatch.chdir(tmp_path)
    path = write_copy(site, "other-twenty", "twenty") / file
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    with on_the_path(site), pytest.raises(AssertionError, match=complaint):
        check_game("twenty")


def test_it_catches_a_board_with_a_file_missing_or_with_another_games_messages(site):
    (write_copy(site, "other-twenty", "twenty") / "board/theme.css").unlink()
    write_copy(site)
    with on_the_path(site):
        with pytest.raises(AssertionError, match=r"board/ lacks \['theme.css'\]"):
            check_game("twenty")
        with pytest.raises(AssertionError, match='must start with "pig-"'):
            check_game("pig")
