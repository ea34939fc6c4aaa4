"""The static site on a plain web host."""

from collections.abc import Iterator
from pathlib import Path

import pytest

from support.file_server import FileServer


@pytest.fixture
def host(built_site: Path) -> Iterator[FileServer]:
    """Any request from outside the site's sub-path fails the test."""
    with FileServer(built_site) as host:
        yield host
    assert host.strays == []
