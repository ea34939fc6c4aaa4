from pathlib import Path

import pytest

pytest.register_assert_rewrite("support")


@pytest.fixture(autouse=True)
def home(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    """No test touches the saved games of whoever runs it."""
    monkeypatch.setenv("LONETABLE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def toy(monkeypatch: pytest.MonkeyPatch) -> None:
    """Puts the two-seat toy game, `ambush`, in the catalog."""
    from lonetable.catalog import BOXES
    from support.toy.box import BOX

    monkeypatch.setitem(BOXES, BOX.id, BOX)
