"""Starts Lonetable from this folder, installing what it needs the first time.

python3 run.py              opens the table in the browser
python3 run.py ARGUMENTS    runs `lonetable ARGUMENTS`
python3 run.py compile      makes the rules and the bots 10 to 20 times as fast; `compile --undo` goes back
python3 run.py test         runs the checks; `test --help` lists them
"""

# Keep to Python 3.6's syntax, so that an old Python gets as far as being told so.
import hashlib
import importlib.util
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Lonetable needs Python 3.11 or newer, and this is {sys.version.split()[0]}. Get one from python.org.")

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".run-venv"  # not .venv, which may be someone's own: this one is wiped when it is stale
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "installed"
COMPILED = VENV / "compiled"  # a whole second copy, so that the plain one is never touched
COMPILED_STAMP = VENV / "compiled-from"
COMPILE_LOG = VENV / "compile.log"
# What pip prints as each stage begins.
STAGES = {
    "": "Fetching the build tools",
    "running bdist_wheel": "Translating the rules into C",
    "building 'lonetable": "Compiling, which takes some minutes",
    "Installing collected packages: lonetable": "Installing",
}
LAUNCHER = f"{'py' if os.name == 'nt' else 'python3'} {sys.argv[0]}"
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


def source_stamp() -> str:
    """Return a hash that changes whenever a source file does."""
    files = sorted(path for path in (ROOT / "src" / "lonetable").rglob("*.*") if path.suffix != ".pyc")
    return hashlib.sha256(repr([(path, path.stat().st_mtime_ns) for path in files]).encode()).hexdigest()


def is_compiled() -> bool:
    return COMPILED_STAMP.exists() and COMPILED_STAMP.read_text() == source_stamp()


def remove_compiled() -> None:
    COMPILED_STAMP.unlink(missing_ok=True)
    shutil.rmtree(COMPILED, ignore_errors=True)


def compile_rules() -> None:
    """The stamp is written last, so a build that fails or is broken off leaves the plain one in use."""
    if is_compiled():
        print("Lonetable is compiled already.")
        return
    remove_compiled()
    stamp = source_stamp()
    pip = [str(PYTHON), "-m", "pip", "install", "--verbose", "--no-deps", "--target", str(COMPILED), "."]
    environment = os.environ | {"LONETABLE_COMPILE": "always", "PYTHONUNBUFFERED": "1"}
    with COMPILE_LOG.open("wb") as log:
        build = subprocess.Popen(pip, cwd=ROOT, env=environment, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
    show_progress(build)
    if build.returncode == 0:
        COMPILED_STAMP.write_text(stamp)
        print("Lonetable is compiled. Start it as before.")
        return
    remove_compiled()
    lacks_compiler = "no C compiler" in COMPILE_LOG.read_text(encoding="utf-8", errors="replace")
    why = "It needs a C compiler and Python's headers: see docs/building.md" if lacks_compiler else f"See {COMPILE_LOG}"
    print(f"Lonetable could not be compiled, and works as before in plain Python. {why}")


def show_progress(build: "subprocess.Popen[bytes]") -> None:
    """Print a line for each stage, with a dot for every few seconds, until the build ends."""
    stages = list(STAGES.items())
    for second in range(sys.maxsize):
        log = COMPILE_LOG.read_text(encoding="utf-8", errors="replace")
        while stages and stages[0][0] in log:
            number = len(STAGES) - len(stages) + 1
            print("\n" * (number > 1) + f"{number}/{len(STAGES)} {stages.pop(0)[1]} ", end="", file=sys.stderr)
        print("." * (second % 5 == 0), end="", file=sys.stderr, flush=True)
        if build.poll() is not None:
            break
        time.sleep(1)
    print(file=sys.stderr)


def use_compiled() -> None:
    """Put the compiled copy first on the path, unless the source has changed since it was made."""
    if is_compiled():
        os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(COMPILED), os.environ.get("PYTHONPATH")]))
    elif COMPILED_STAMP.exists():
        remove_compiled()
        print(f"The source has changed, so Lonetable is plain Python again. Run: {LAUNCHER} compile", file=sys.stderr)


def hand_over(command: list[str]) -> None:
    if os.name != "nt":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Windows has no exec, and sends Ctrl-C to the child too
    sys.exit(subprocess.call(command))


def main(arguments: list[str]) -> None:
    if arguments[:1] == ["test"]:
        install("[dev]")
        hand_over([str(PYTHON), str(ROOT / "scripts" / "check.py"), *arguments[1:]])
    elif arguments == ["compile"]:
        install("")
        compile_rules()
    elif arguments == ["compile", "--undo"]:
        remove_compiled()
        print("Lonetable is plain Python.")
    elif arguments[:1] == ["compile"]:
        sys.exit(__doc__)
    else:
        install("")
        use_compiled()
        os.environ["LONETABLE_LAUNCHER"] = LAUNCHER
        hand_over([str(PYTHON.with_stem("lonetable")), *arguments])


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"Lonetable could not be started: {error}. Delete {VENV} and run this again.")
