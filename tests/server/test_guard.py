"""Only headers are forged here. Every request goes to the app in this process."""

import socket

import pytest

from lonetable.server.server import listen
from support.serving import refused

NEW_GAME = {"game": "dead-and-alive"}


@pytest.mark.parametrize(
    "headers",
    [
        {},
        {"Origin": "http://127.0.0.1:8000"},
        {"Host": "localhost:8000", "Origin": "http://localhost:8000"},
        {"Host": "[::1]:8000"},
    ],
    ids=str,
)
def test_our_own_page_and_a_request_with_no_origin_are_served(client, headers):
    assert client.post("/api/games", json=NEW_GAME, headers=headers).status_code == 201


@pytest.mark.parametrize(
    "headers",
    [
        *({"Host": host} for host in ["other.test", "localhost.other.test:8000", "127.0.0.1@other.test", ""]),
        *({"Origin": origin} for origin in ["http://other.test", "null", "", "http://127.0.0.1:8001"]),
        {"Origin": "http://127.0.0.1:8000.other.test"},
        {"Host": "other.test:8000", "Origin": "http://other.test:8000"},
    ],
    ids=str,
)
def test_a_foreign_host_or_origin_is_refused_everywhere(client, headers):
    assert refused(client.post("/api/games", json=NEW_GAME, headers=headers)) == 403
    assert {refused(client.get(path, headers=headers)) for path in ("/", "/page/games", "/static/icon.svg")} == {403}
    assert client.get("/page/games").json() == []


def test_the_page_may_load_nothing_from_elsewhere(client):
    page = client.get("/")
    assert (page.status_code, "default-src 'self'" in page.headers["Content-Security-Policy"]) == (200, True)


def test_a_body_too_large_is_refused(client):
    assert refused(client.post("/page/records", content=b" " * 20_000_001)) == 413


def test_the_server_listens_on_loopback_and_picks_a_free_port_if_its_own_is_taken():
    with socket.create_server(("127.0.0.1", 0)) as holder:
        taken = holder.getsockname()[1]
        with listen(taken) as listener:
            host, port = listener.getsockname()
            assert (host, port != taken) == ("127.0.0.1", True)
    with listen(taken) as listener:
        assert listener.getsockname() == ("127.0.0.1", taken)
