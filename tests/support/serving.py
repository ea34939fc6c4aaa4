"""The routes, called in this process as a seat would call them."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from fastapi.testclient import TestClient

from lonetable.adapters.process_jobs import ProcessJobs
from lonetable.adapters.sqlite.store import SqliteStore
from lonetable.server.app import make_app
from lonetable.server.sharing import Sharing

SHARING = Sharing("k" * 32, "127.0.0.1", 8000, "https://table.test")
JOBS = ProcessJobs()  # one for all tests, so that its workers start once
HOST = {"Authorization": f"Bearer {SHARING.key}"}


@contextmanager
def served(sharing: Sharing | None = None) -> Iterator[TestClient]:
    with (
        closing(SqliteStore()) as store,
        TestClient(make_app(store, JOBS, sharing), base_url="http://127.0.0.1:8000") as client,
    ):
        yield client


class Seat:
    def __init__(self, client, game_id, token):
        self.client, self.id = client, game_id
        self.headers = {"Authorization": f"Bearer {token}"}

    def see(self, **query):
        """Naming `frames` asks the page's route, which tells more than the public one."""
        root = "page" if "frames" in query else "api"
        answer = self.client.get(f"/{root}/games/{self.id}", params=query, headers=self.headers)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def post(self, route, root="api", query=None, **body):
        return self.client.post(f"/{root}/games/{self.id}/{route}", params=query, json=body, headers=self.headers)

    def act(self, *actions):
        for action in actions:
            answer = self.post("actions", revision=self.see()["revision"], action=action)
            assert answer.status_code == 200, answer.text
        return answer.json()

    def on_page(self, route, **body):
        """One of the page's own routes, at the present revision. Unlike `see`, it lets no bot think first."""
        return self.post(route, root="page", **{"revision": self.see(frames=False)["revision"]} | body)

    def undo(self, **body):
        return self.on_page("undo", **body)


def sit_down(client, game="dead-and-alive", root="api", headers=None, **body):
    """A new game's seats, with None for a bot's."""
    answer = client.post(f"/{root}/games", json={"game": game, **body}, headers=headers)
    assert answer.status_code == 201, answer.text
    return [token and Seat(client, answer.json()["id"], token) for token in answer.json()["tokens"]]


def refused(answer):
    """A refusal's status, once it is seen to be one worded line."""
    assert len(answer.json()["detail"].splitlines()) == 1
    return answer.status_code
