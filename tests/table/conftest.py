from contextlib import closing

import pytest

from lonetable.adapters.sqlite.store import Store


@pytest.fixture
def store():
    with closing(Store()) as store:
        yield store
