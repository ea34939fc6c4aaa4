"""What setup.py does when compiling is off, impossible or fails, shown on a package of a few lines."""

import os
import shutil
import sys

import pytest

obeys_cc = pytest.mark.skipif(os.name == "nt", reason="Windows' compiler is not chosen by CC")

MODULES = ["core/rng", "common/errors", "games/new/rules/turn", "games/new/pack/schema", "games/new/terminal"]


@pytest.fixture
def small(tree):
    package = tree.root / "src" / "lonetable"
    shutil.rmtree(package)
    for module in MODULES:
        path = package / f"{module}.py"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("def one() -> int:\n    return 1\n")
    for folder in list(package.glob("**/")):
        (folder / "__init__.py").touch()
    (package / "__init__.py").write_text('__version__ = "1"\n')
    return tree


def assert_plain(tree, built):
    assert built.returncode == 0, built.stdout
    assert tree.wheel.name.endswith("-py3-none-any.whl")
    assert not [name for name in tree.packed() if name.endswith((".so", ".pyd"))]
    assert "lonetable/games/new/rules/turn.py" in tree.packed()


def test_a_new_game_is_compiled_and_nothing_of_that_leaks_into_a_plain_wheel(small):
    built = small.build("--wheel")
    assert small.compiled() == {"core/rng", "games/new/rules/turn"}, built.stdout
    for folder in ("build/lib/lonetable/core", "src/lonetable/core"):
        (small.root / folder).mkdir(parents=True, exist_ok=True)
        (small.root / folder / "stale.so").touch()
    assert_plain(small, small.build("--wheel", LONETABLE_COMPILE="never"))


@obeys_cc
def test_with_no_compiler_the_wheel_is_plain(small):
    built = small.build("--wheel", CC=str(small.root / "no-such-compiler"))
    assert_plain(small, built)
    assert "no C compiler" in built.stdout


@obeys_cc
def test_one_module_that_fails_leaves_the_whole_wheel_plain(small, tmp_path):
    compiler = tmp_path / "fussy.py"
    compiler.write_text(
        'import os, sys\nif "rules/turn.c" in " ".join(sys.argv): sys.exit(1)\nos.execvp("cc", ["cc", *sys.argv[1:]])\n'
    )
    built = small.build("--wheel", CC=f'"{sys.executable}" "{compiler}"')
    assert_plain(small, built)
    assert "compiling failed" in built.stdout


def test_code_that_mypyc_refuses_is_an_error_when_compiling_is_required(small):
    (small.root / "src/lonetable/core/rng.py").write_text('ONE: int = "1"\n')
    built = small.build("--wheel", LONETABLE_COMPILE="always")
    assert built.returncode != 0
    assert "rng.py:1" in built.stdout
    assert "compiling failed" in built.stdout
