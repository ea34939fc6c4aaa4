"""Starts Lonetable from this folder, installing what it needs the first time.

python3 run.py              opens the table in the browser
python3 run.py ARGUMENTS    runs `lonetable ARGUMENTS`
python3 run.py test         runs the checks; `test --help` lists them
"""

# Keep to Python 3.6's syntax, so that an old Python gets as far as being told so.
import hashlib
import importlib.util
import os
import signal
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Lonetable needs Python 3.11 or newer, and this is {sys.version.split()[0]}. Get one from python.org.")

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".run-venv"  # not .venv, which may be someone's own: this one is wiped when it is stale
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "installed"
VERSION = f"{sys.version_info.major}.{sys.version_info.minor}"


def install(extras: str) -> None:
    """The stamp is written last, so an install that was broken off is begun again."""
    recipe = hashlib.sha256(os.fsencode(ROOT) + VERSION.encode() + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = STAMP.read_text() if STAMP.exists() and PYTHON.exists() else ""
    if stamp.startswith(recipe + extras):
        return
    if not (importlib.util.find_spec("venv") and importlib.util.find_spec("ensurepip")):
        sys.exit(f"This Python lacks venv or ensurepip. On Debian or Ubuntu: sudo apt install python{VERSION}-venv")
    print(f"Installing Lonetable into {VENV}. This is done once.", file=sys.stderr)
    STAMP.unlink(missing_ok=True)
    if stamp != recipe:
        set_up([sys.executable, "-m", "venv", "--clear", str(VENV)], "Check that you may write to this folder")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    set_up([*pip, "--editable", f".{extras}"], "Check the connection to the internet")
    STAMP.write_text(recipe + extras)


def set_up(command: list[str], mend: str) -> None:
    """Leaves stdin and stdout alone: they are `lonetable`'s."""
    plain = os.environ | {"LONETABLE_COMPILE": "never"}
    if subprocess.call(command, cwd=ROOT, env=plain, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit(f"Lonetable could not be installed. {mend}, and run this again.")


def hand_over(command: list[str]) -> None:
    if os.name != "nt":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Windows has no exec, and sends Ctrl-C to the child too
    sys.exit(subprocess.call(command))


def main(arguments: list[str]) -> None:
    if arguments[:1] == ["test"]:
        install("[dev]")
        hand_over([str(PYTHON), str(ROOT / "scripts" / "check.py"), *arguments[1:]])
    else:
        install("")
        os.environ["LONETABLE_LAUNCHER"] = f"{'py' if os.name == 'nt' else 'python3'} {sys.argv[0]}"
        hand_over([str(PYTHON.with_stem("lonetable")), *arguments])


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"Lonetable could not be started: {error}. Delete {VENV} and run this again.")
