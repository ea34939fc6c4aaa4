"""The page's users have no terminal before them, so its errors name no flag or command."""

import re

import pytest

from lonetable.adapters import lab_workers
from lonetable.common.languages import LANGUAGES
from support.serving import JOBS

TERMINAL = re.compile(r"--[a-z]|lonetable [a-z]|pip install|LONETABLE_")
GAME = {"game": "dead-and-alive"}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_lab_names_no_flag(client, lang, monkeypatch):
    def start(kind):
        return client.post("/page/lab/runs", params={"lang": lang}, json=GAME | {"kind": kind}).json()

    def no_workers():
        raise lab_workers.lost()

    monkeypatch.setattr(JOBS, "lab_workers", no_workers)
    run = start("simulate")["id"]
    client.app.state.app.lab_runs.find(run).job.thread.join()
    said = [start("compare")["detail"], start("tune")["detail"]]
    said.append(client.get(f"/page/lab/runs/{run}", params={"lang": lang}).json()["trouble"])
    assert all(said)
    said.append(client.get("/page/lab/build", params={"lang": lang}).json()["advice"] or "")
    assert [text for text in said if TERMINAL.search(text)] == []
    assert "--jobs" in lab_workers.lost().words(lang), "the terminal still says it"


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_read_only_store_names_no_variable(client, lang):
    client.app.state.app.store.db.execute("PRAGMA query_only = ON")
    on_page, for_programs = (client.post(f"/{root}/games?lang={lang}", json=GAME).json() for root in ("page", "api"))
    assert on_page["error"] == for_programs["error"] == "store-read-only"
    assert [bool(TERMINAL.search(each["detail"])) for each in (on_page, for_programs)] == [False, True]
