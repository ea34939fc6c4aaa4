"""Runs the checks, or only the named ones. `python3 run.py test` calls this with the Python tools installed."""

import argparse
import os
import platform
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PYTEST = ["pytest", "--quiet", "--numprocesses=2"]
LEFT_OUT_OF_QUICK = [
    # These start a browser or other processes.
    "tests/page",
    "tests/plugins",
    "tests/scripts",
    "tests/advice",
    "tests/lab",
    "tests/*/test_advice.py",
    "tests/*/test_lab.py",
    "tests/*/test_thinking.py",
    "tests/cli/test_manual.py",
    "tests/cli/test_process.py",
    # These try many games, towns or kinds of damage.
    "tests/cli/test_*_board.py",
    "tests/adapters/test_damaged_games.py",
    "tests/games/test_conformance.py::test_that",
    "tests/games/test_conformance.py::test_every_bots_games_end",
    "tests/games/test_conformance.py::test_a_record_replays_alike",
    "tests/games/*/test_best.py",
    "tests/games/*/test_steady.py",
    "tests/games/*/test_solver.py",
    "tests/games/*/test_companion*.py",
    "tests/games/*/test_scene_placing.py",
    "tests/games/*/test_scene_set_ups.py",
    "tests/games/*/test_town_*.py",
    "tests/games/*/test_whole_*.py",
]
LEAVING_OUT = [f"--deselect={each}" if "::" in each else f"--ignore-glob={each}" for each in LEFT_OUT_OF_QUICK]
CHECKS = {
    "lint": ["ruff", "check", "--quiet"],
    "format": ["ruff", "format", "--check", "--quiet"],
    "types": ["mypy"],
    "layers": ["lint-imports", "--no-logo"],
    "page": ["npm", "run", "--silent", "check"],
    "eslint": ["npm", "run", "--silent", "lint"],
    "browsers": ["npm", "run", "--silent", "browsers"],
    "tests": [*PYTEST, "--ignore=tests/packaging", "-m", "not site"],
    "quick-tests": [*PYTEST, "--ignore=tests/packaging", "-m", "not site", *LEAVING_OUT],
    "site": [*PYTEST, "-m", "site"],
    "release": [*PYTEST, "--timeout=1800", "tests/packaging"],
}
STATIC = ["lint", "format", "types", "layers", "page", "eslint", "browsers"]
GROUPS = {"all": [*STATIC, "tests"], "quick": [*STATIC, "quick-tests"]}
NEEDS = {
    "page": ["Node"],
    "eslint": ["Node"],
    "browsers": ["Node"],
    "tests": ["Node", "Chromium", "Liberation Sans"],
    "site": ["Node", "Chromium", "Liberation Sans", "Firefox", "WebKit", "Xvfb"],
    "release": ["Chromium"],
}

# Chromium without its windows and menus, in which the page's tests take about half as long.
HEADLESS_SHELL = "chromium-headless-shell"
BROWSERS = [HEADLESS_SHELL, "chromium", "chromium-browser", "google-chrome"]
BROWSERS_OFF_THE_PATH = [
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
]
# Each package manager's command, and its names for Node, Chromium and the font.
INSTALLERS = {
    "apt-get": ("sudo apt-get install", "nodejs npm", "chromium", "fontconfig fonts-liberation"),
    "dnf": ("sudo dnf install", "nodejs npm", "chromium", "fontconfig liberation-sans-fonts"),
    "pacman": ("sudo pacman -S", "nodejs npm", "chromium", "fontconfig ttf-liberation"),
    "winget": ("winget install", "OpenJS.NodeJS.LTS", "Google.Chrome", ""),
    "brew": ("brew install", "node", "google-chrome", "font-liberation"),
}
# What only the site's tests need: Debian's package, and the names of its program.
OTHER_BROWSERS = {
    "Firefox": ("firefox-esr", ["firefox-esr", "firefox"]),
    "WebKit": ("webkit2gtk-driver", ["WebKitWebDriver"]),
    "Xvfb": ("xvfb", ["Xvfb"]),
}


def run(program: str, *arguments: str) -> bool:
    """The Python tools are looked for beside this Python first."""
    path = shutil.which(program, path=sysconfig.get_path("scripts")) or shutil.which(program)
    if path is None:
        sys.exit(f"{program} is missing. `python3 run.py test` installs it.")
    return subprocess.call([path, *arguments], cwd=ROOT) == 0


def find_browser() -> str | None:
    found = map(shutil.which, BROWSERS + BROWSERS_OFF_THE_PATH)
    return os.environ.get("LONETABLE_CHROMIUM") or next(filter(None, found), None)


def has_print_font() -> bool:
    """Printouts are laid out for Arial, or a font of its widths. Windows and macOS come with it."""
    if sys.platform != "linux":
        return True
    families = subprocess.check_output(["fc-list", ":", "family"]) if shutil.which("fc-list") else b""
    return not {b"Arial", b"Arimo", b"Liberation Sans"}.isdisjoint(families.splitlines())


def installs_itself() -> bool:
    return bool(shutil.which("apt-get")) and os.geteuid() == 0


def is_debian() -> bool:
    return sys.platform == "linux" and platform.freedesktop_os_release()["ID"] == "debian"


def has_browser() -> bool:
    """Where the headless shell can be had without asking, no other browser will do, unless it is named."""
    if installs_itself() and is_debian() and not os.environ.get("LONETABLE_CHROMIUM"):
        return bool(shutil.which(HEADLESS_SHELL))
    return bool(find_browser())


def is_installed(need: str) -> bool:
    if need == "Node":
        return bool(shutil.which("node") and shutil.which("npm"))
    if need in OTHER_BROWSERS:
        return any(map(shutil.which, OTHER_BROWSERS[need][1]))
    return has_browser() if need == "Chromium" else has_print_font()


def install_programs(missing: list[str]) -> None:
    """Installs them as root with apt. Anywhere else it stops, naming the command."""
    need = f"The checks need {' and '.join(missing)}."
    manager = next(filter(shutil.which, INSTALLERS), None)
    if manager is None:
        sys.exit(f"{need} Install what is missing; LONETABLE_CHROMIUM may name the browser.")
    if manager != "apt-get" and OTHER_BROWSERS.keys() & missing:
        sys.exit(f"{need} `site` runs on Linux, with the programs firefox, WebKitWebDriver and Xvfb on the PATH.")
    command, node, browser, font = INSTALLERS[manager]
    names = {"Node": node, "Chromium": HEADLESS_SHELL if is_debian() else browser, "Liberation Sans": font}
    names |= {name: package for name, (package, _) in OTHER_BROWSERS.items()}
    packages = " ".join(names[name] for name in missing)
    if installs_itself():
        print(f"{need} Installing {packages}.", flush=True)
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        run("apt-get", "update", "-qq")  # one dead source fails this, and the others may still serve
        if run("apt-get", "install", "-qq", "--yes", "--no-install-recommends", *packages.split()):
            return
    sys.exit(f"{need} Run: {command} {packages}")


def install_node_packages() -> None:
    wanted, stamp = (ROOT / "package.json").read_bytes(), ROOT / "node_modules" / ".installed"
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    if not run("npm", "install", "--include=dev", "--no-audit", "--no-fund", "--loglevel=error"):
        sys.exit("npm could not install the page's checkers. Check the connection to the internet, and run this again.")
    stamp.write_bytes(wanted)


def prepare(names: list[str]) -> None:
    needs = dict.fromkeys(need for name in names for need in NEEDS.get(name, []))
    if missing := [need for need in needs if not is_installed(need)]:
        install_programs(missing)
    if "Node" in needs:
        install_node_packages()
    if "Chromium" in needs:
        os.environ["LONETABLE_CHROMIUM"] = find_browser() or ""
    if "quick-tests" in names:
        os.environ.setdefault("LONETABLE_TEST_DEPTH", "brief")
    # With this set, each server and worker of the tests would compile all the source again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def passes(name: str) -> bool:
    print(f"== {name}: {shlex.join(word for word in CHECKS[name] if word not in LEAVING_OUT)}", flush=True)
    return run(*CHECKS[name])


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="python3 run.py test",
        description="Runs the checks. With no name it runs all but `site`, which builds the static site and plays it "
        "in three browsers, and `release`, which builds and installs the project. `quick` leaves out the slow tests.",
    )
    known = ", ".join([*GROUPS, *CHECKS])
    parser.add_argument("names", nargs="*", metavar="CHECK", help=known)
    names = [name for given in parser.parse_args(arguments).names or ["all"] for name in GROUPS.get(given, [given])]
    for name in names:
        if name not in CHECKS:
            parser.error(f"there is no check {name!r}; choose from {known}")
    prepare(names)
    failed = [name for name in names if not passes(name)]
    if failed:
        print(f"== Checks that failed: {', '.join(failed)}")
    elif CHECKS[names[-1]][0] != "pytest":  # whose own last line says so
        print("== No check failed")
    return 1 if failed else 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
