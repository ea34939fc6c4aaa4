"""Backups over HTTP."""

import re
from io import BytesIO
from zipfile import ZipFile

from lonetable.server import limits
from support.serving import HOST, SHARING, refused, served, sit_down


def test_a_backup_larger_than_any_other_upload_comes_in(client):
    [hero] = sit_down(client)
    answer = client.get("/page/backup")
    assert re.search(r'filename="lonetable-\d{4}-\d\d-\d\d\.zip"', answer.headers["Content-Disposition"])
    client.delete(f"/page/games/{hero.id}")
    with ZipFile(backup := BytesIO(answer.content), "a") as archive:
        archive.writestr("unlisted", bytes(21_000_000))
    assert client.post("/page/backup", content=backup.getvalue()).json()["games"]["added"] == 1
    hero.act("move up")


def test_a_refusal_names_the_file_and_no_command(client, monkeypatch):
    answer = client.post("/page/backup", params={"file": "notes.txt"}, content=b"Milk")
    assert (refused(answer), answer.json()["detail"].split()[0], '"lonetable' in answer.text) == (
        422,
        "notes.txt",
        False,
    )
    monkeypatch.setitem(limits.UPLOADS, limits.BACKUP, 1)
    assert client.post("/page/backup", content=bytes(1_000_001)).json()["error"] == "backup-too-large"


def test_a_guest_gets_no_backup_and_no_larger_limit():
    with served(SHARING) as client:
        [guest] = sit_down(client, headers=HOST)
        backup = client.get("/page/backup", headers=HOST).content
        assert refused(client.get("/page/backup", headers=guest.headers)) == 403
        assert refused(client.post("/page/backup", content=b"{}", headers=guest.headers)) == 403
        assert refused(client.post("/page/backup", content=backup + bytes(64_000), headers=guest.headers)) == 413
