"""Builds the wheel, with its hot modules compiled by mypyc where that is possible. See docs/building.md.

Only `bdist_wheel` knows of the compiler, so an editable install and an sdist never compile.
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from setuptools import Extension, setup
from setuptools.command.bdist_wheel import bdist_wheel

PACKAGE = Path("src/lonetable")
COMPILED = ["core", "bots", "games/*/rules", "games/*/chances", "games/*/bots"]
BUILT_APART = ["dead_mans_hand", "dungeon"]
# A build's own environment lacks the project's dependencies, and only the compiled modules' types matter to it.
MYPY_FLAGS = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]

COMPILE = os.environ.get("LONETABLE_COMPILE") or "auto"
if COMPILE not in ("auto", "never", "always"):
    sys.exit(f"LONETABLE_COMPILE is {COMPILE!r}; set it to auto, never or always.")


def hot_modules() -> list[str]:
    found = {path for folder in COMPILED for path in PACKAGE.glob(f"{folder}/**/*.py")}
    return sorted(path.as_posix() for path in found if path.name != "__init__.py")


def groups() -> list[tuple[list[str], str]]:
    """They compile side by side. Calls between them cost a little, so the quickest game stays with the core."""
    found: dict[str, list[str]] = {}
    for module in hot_modules():
        apart = [game for game in BUILT_APART if f"/games/{game}/" in module]
        found.setdefault(f"lonetable._{apart[0] if apart else 'rules'}", []).append(module)
    return [(modules, name) for name, modules in found.items()]


def probe(scratch: Path) -> list[Extension]:
    """A module that needs only a compiler and Python's headers, to find their lack before mypyc's long work."""
    source = scratch / "probe.c"
    source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
    return [Extension("probe", [str(source)])]


def translate(scratch: Path) -> list[Extension]:
    from mypyc.build import mypycify

    extensions = mypycify(
        [*MYPY_FLAGS, f"--cache-dir={scratch / 'cache'}", *hot_modules()],
        opt_level=os.environ.get("LONETABLE_OPT_LEVEL") or "3",
        debug_level="0",
        separate=groups(),
        target_dir=str(scratch / "c"),
    )
    for extension in extensions if sys.platform != "win32" else []:
        # A function that a library exports may be replaced as it loads, so the C compiler would inline none of them.
        extension.extra_compile_args = [*extension.extra_compile_args, "-fvisibility=hidden"]
    return extensions


class CompiledOrPlainWheel(bdist_wheel):
    """Each attempt builds in a new folder, so no earlier or failed one leaves a file in the wheel."""

    def run(self) -> None:
        with TemporaryDirectory(prefix="lonetable-") as folder:
            scratch = Path(folder)
            self.root_is_pure = COMPILE == "never" or not self.try_to_compile(scratch)
            if self.root_is_pure:
                self.start_build(scratch / "plain", [])
            self.bdist_dir = str(scratch / "wheel")
            super().run()

    def try_to_compile(self, scratch: Path) -> bool:
        for stage, cause in ((probe, "no C compiler or no Python headers"), (translate, "compiling failed")):
            try:
                self.start_build(scratch / stage.__name__, stage(scratch))
                self.run_command("build_ext")
            except (Exception, SystemExit) as error:  # mypyc prints its faults and exits
                if COMPILE == "always":
                    sys.exit(f"LONETABLE_COMPILE is 'always', but: {cause} ({error!r})")
                print(f"This wheel is plain Python: {cause} ({error!r})", file=sys.stderr)
                return False
        return True

    def start_build(self, folder: Path, extensions: list[Extension]) -> None:
        self.distribution.ext_modules = extensions
        self.reinitialize_command("build_ext")
        self.reinitialize_command("build_py")
        build = self.reinitialize_command("build")
        build.build_base = str(folder)
        build.parallel = os.cpu_count()


setup(
    cmdclass={"bdist_wheel": CompiledOrPlainWheel},
    setup_requires=[] if COMPILE == "never" else ["mypy>=2.5,<2.6"],
)
