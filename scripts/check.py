"""Runs the checks, or only the named ones. `python3 run.py test` calls this with the Python tools installed."""

import argparse
import compileall
import os
import shutil
import subprocess
import sys
import sysconfig
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CHECKS = {
    "lint": ["ruff", "check", "--quiet"],
    "format": ["ruff", "format", "--check", "--quiet"],
    "types": ["mypy"],
    "layers": ["lint-imports", "--no-logo"],
    "page": ["npm", "run", "--silent", "check"],
    "tests": ["pytest", "--quiet", "--numprocesses=2"],
}
BROWSERS = ["chromium", "chromium-browser", "google-chrome"]
BROWSERS_OFF_THE_PATH = [
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
]
# Each package manager's command, and its names for the programs.
INSTALLERS = {
    "apt-get": ("sudo apt-get install", {"Node": "nodejs npm", "Chromium": "chromium"}),
    "dnf": ("sudo dnf install", {"Node": "nodejs npm", "Chromium": "chromium"}),
    "pacman": ("sudo pacman -S", {"Node": "nodejs npm", "Chromium": "chromium"}),
    "winget": ("winget install", {"Node": "OpenJS.NodeJS.LTS", "Chromium": "Google.Chrome"}),
    "brew": ("brew install", {"Node": "node", "Chromium": "google-chrome"}),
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


def missing_programs(needs_browser: bool) -> list[str]:
    found = {"Node": shutil.which("node") and shutil.which("npm"), "Chromium": find_browser() or not needs_browser}
    return [name for name, is_there in found.items() if not is_there]


def install_programs(missing: list[str]) -> None:
    """Installs them as root with apt. Anywhere else it stops, naming the command."""
    need = f"The checks need {' and '.join(missing)}."
    manager = next(filter(shutil.which, INSTALLERS), None)
    if manager is None:
        sys.exit(f"{need} Put what is missing on PATH; LONETABLE_CHROMIUM may name the browser.")
    command, names = INSTALLERS[manager]
    packages = " ".join(names[name] for name in missing)
    if manager == "apt-get" and os.geteuid() == 0:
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
    if "page" not in names and "tests" not in names:
        return
    if missing := missing_programs(needs_browser="tests" in names):
        install_programs(missing)
    install_node_packages()
    # Where PYTHONDONTWRITEBYTECODE is set, each server and worker of the tests would compile all the source again.
    compileall.compile_dir(ROOT / "src", quiet=2)
    if browser := find_browser():
        os.environ["LONETABLE_CHROMIUM"] = browser


def passes(name: str) -> bool:
    print(f"== {name}: {' '.join(CHECKS[name])}", flush=True)
    return run(*CHECKS[name])


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 run.py test", description="Runs the checks.")
    parser.add_argument("names", nargs="*", metavar="CHECK", help=f"{', '.join(CHECKS)}; all if none is named")
    names = parser.parse_args().names or list(CHECKS)
    for name in names:
        if name not in CHECKS:
            parser.error(f"there is no check {name!r}; choose from {', '.join(CHECKS)}")
    started = time.monotonic()
    prepare(names)
    failed = [name for name in names if not passes(name)]
    verdict = f"Checks that failed: {', '.join(failed)}" if failed else "No check failed"
    print(f"== {verdict} ({time.monotonic() - started:.0f} s)")
    return 1 if failed else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
