import pytest

from support.serving import SHARING, served, sit_down


@pytest.fixture
def client():
    with served() as client:
        yield client


@pytest.fixture
def shared():
    """A guest's client, until it sends the host's key."""
    with served(SHARING) as client:
        yield client


@pytest.fixture
def hero(client):
    """The one seat of a new Dead & Alive game with real dice."""
    return sit_down(client, options={"character": "swat"}, dice="real")[0]
