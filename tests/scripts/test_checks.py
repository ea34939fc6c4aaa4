"""What scripts/check.py installs and runs, with its commands only noted down, and what the checks refuse."""

import os
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def commands():
    return []


@pytest.fixture
def check(commands, monkeypatch):
    """The script, run by root on a Debian that has apt and nothing else."""
    script = runpy.run_path(str(ROOT / "scripts/check.py"))["main"].__globals__
    script["run"] = lambda *command: commands.append(command) or "mypy" not in command
    script["install_node_packages"] = lambda: None
    script["is_debian"] = lambda: True
    monkeypatch.setattr(shutil, "which", lambda name: name if name == "apt-get" else None)
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(os, "geteuid", lambda: 0, raising=False)
    monkeypatch.setattr(sys, "platform", "linux")
    return script


def test_root_gets_node_chromium_and_the_font_installed(check, commands):
    check["prepare"](["tests"])
    assert commands[-1][:2] == ("apt-get", "install")
    assert commands[-1][-5:] == ("nodejs", "npm", "chromium-headless-shell", "fontconfig", "fonts-liberation")


def test_anyone_else_is_told_the_one_command(check, commands, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    check["is_debian"] = lambda: False
    with pytest.raises(SystemExit, match=r"Run: sudo apt-get install nodejs npm chromium fontconfig fonts-liberation$"):
        check["prepare"](["tests"])
    assert commands == []


def test_the_sites_check_gets_the_other_browsers_too(check, commands):
    check["prepare"](["site"])
    assert {"npm", "chromium-headless-shell", "firefox-esr", "webkit2gtk-driver", "xvfb"} <= set(commands[-1])


def test_without_apt_the_sites_check_names_the_programs(check, commands, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda name: name if name == "brew" else None)
    with pytest.raises(SystemExit, match="firefox, WebKitWebDriver and Xvfb"):
        check["prepare"](["site"])
    assert commands == []


def test_ci_runs_every_check(check):
    lines = re.findall(r"^python3 run.py test(.*)", (ROOT / ".ci/run").read_text(encoding="utf-8"), re.MULTILINE)
    names = {name for line in lines for name in line.split() or check["GROUPS"]["all"]}
    assert names == check["CHECKS"].keys() - {"quick-tests"}


@pytest.mark.parametrize(("font", "is_enough"), [(b"Liberation Sans", True), (b"Liberation Sans Narrow", False)])
def test_only_a_font_of_arials_widths_will_do(check, monkeypatch, font, is_enough):
    monkeypatch.setattr(shutil, "which", lambda name: name)
    monkeypatch.setattr(subprocess, "check_output", lambda command: b"DejaVu Sans\n" + font + b"\n")
    assert check["has_print_font"]() == is_enough


def test_named_checks_run_alone_and_a_failure_stops_none_of_the_rest(check, commands, capsys):
    assert check["main"](["types", "lint"]) == 1
    assert [command[0] for command in commands] == ["mypy", "ruff"]
    assert capsys.readouterr().out.endswith("Checks that failed: types\n")
    assert check["main"](["lint"]) == 0


def test_what_quick_leaves_out_is_there_to_leave_out(check):
    for pattern in check["LEFT_OUT_OF_QUICK"]:
        path, _, test = pattern.partition("::")
        assert list(ROOT.glob(path)), pattern
        assert not test or f"def {test}" in (ROOT / path).read_text(encoding="utf-8")


@pytest.mark.parametrize(("body", "status"), [("pass", 0), ("pytest.skip()", 1), ("pytest.xfail()", 1)])
def test_a_skipped_test_fails_the_run(tmp_path, body, status):
    hook = f"runpy.run_path({str(ROOT / 'tests/conftest.py')!r})['pytest_sessionfinish']"
    (tmp_path / "conftest.py").write_text(f"import runpy\npytest_sessionfinish = {hook}")
    (tmp_path / "test_one.py").write_text(f"import pytest\ndef test_one(): {body}")
    bare = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    done = subprocess.run([sys.executable, "-m", "pytest"], cwd=tmp_path, env=bare, capture_output=True)
    assert done.returncode == (status if os.name == "posix" else 0), done.stdout


@pytest.mark.parametrize("path", ["src/lonetable/page/shell/new.js", "examples/any/board/board.js"])
def test_a_new_javascript_file_is_linted(path):
    command = [shutil.which("npm"), "run", "--silent", "lint", "--", "--stdin", "--stdin-filename", path]
    done = subprocess.run(command, cwd=ROOT, input="document.title = titel;", capture_output=True, text=True)
    assert (done.returncode, done.stdout.count("no-undef")) == (1, 1), done.stdout + done.stderr
