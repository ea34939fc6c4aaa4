"""A plug-in's words: a missing translation, and its messages on the page."""

import shutil

from lonetable.app.page_words import page_patterns
from lonetable.kit.testing import check_game
from plugins.installing import on_the_path, the_example_installed, write_copy


def test_a_plugin_with_only_english_plays_in_english(site, command):
    shutil.rmtree(write_copy(site, "other-twenty", "twenty") / "text/ru")
    with on_the_path(site):
        code, out, complaints = command("games", lang="ru")
        assert (code, complaints) == (0, [])
        assert "Roll and add" in out
        assert "Как в правилах" in out
        assert "You made it" in command("play twenty --dice real --set goal=5", "roll 6\n", lang="ru")[1]
        assert page_patterns("ru")["twenty-banked"] == ["Banked"]
        check_game("twenty")


def test_a_plugins_messages_replace_no_others_on_the_page(site):
    with the_example_installed(site):
        before = page_patterns("en")
    taken = ["rules", "da-tally-kills", "pack-gone", "twenty-banked"]
    assert set(taken) <= set(before)
    for game in ("da", "pack"):
        messages = [f"{name} = Mine" for name in (*taken, f"{game}-own")] + [f"{game}-odd = {{ NUMBER($points) }}"]
        (write_copy(site, f"{game}-game", game) / "text/en/board/board.ftl").write_text("\n".join(messages))
    with the_example_installed(site):
        assert page_patterns("en") == before | {"da-own": ["Mine"], "pack-own": ["Mine"]}
