from contextlib import closing

import pytest

from lonetable.table.store import Store


@pytest.fixture
def store():
    with closing(Store()) as store:
        yield store
