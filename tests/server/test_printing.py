"""What a printout holds. How it lies on paper is in page/test_print.py."""

import re
from collections import Counter
from copy import deepcopy
from html import escape

import pytest

import lonetable
from lonetable.catalog import all_boxes
from lonetable.packs.loading import load_with_pack
from lonetable.printing.document import printout
from support.printing import AWKWARD, MANUAL, cluttered

CARD = re.compile(r"<article.*?</article>")


def leaves(html):
    """Each card's id, with the markup of the back that is printed behind it."""
    sheets = [CARD.findall(page) for page in re.findall(r'<section class="page cards">.*', html)]
    return [
        (re.search('data-card="(.*?)"', front)[1], back)
        for fronts, backs in zip(sheets[::2], sheets[1::2], strict=True)
        for front, back in zip(fronts, backs, strict=True)
    ]


@pytest.mark.parametrize("low_ink", [False, True])
@pytest.mark.parametrize("game", all_boxes())
def test_a_printout_has_all_that_it_uses_and_nothing_else(game, low_ink):
    html = printout(lonetable.load(game), "en", low_ink=low_ink).html
    ids = re.findall(r' id="(.*?)"', html)
    assert sorted(ids) == sorted(set(re.findall(r'(?:href="|url\()#([\w-]+)', html)))
    assert not re.search(r'<script|https?:|src=|@import|href="(?!#|data:)', html)
    assert html.count("unofficial") == 1
    if low_ink:
        art = re.search(r"<defs>.*</defs>", html, re.DOTALL)[0]
        assert set(re.findall(r'<(?:path|circle|rect|ellipse) [^>]*fill="(.*?)"', art)) == {"none", "#fff", "#999"}
        assert all(re.search("#333|#999", symbol) for symbol in re.findall("<symbol.*?</symbol>", art, re.DOTALL))


@pytest.mark.parametrize("variant", ["classic", "boss"])
def test_every_copy_is_printed_and_a_deck_has_one_back(variant):
    game = lonetable.load("dungeon", variant=variant)
    cards = leaves(printout(game, "en").html)
    assert Counter(name for name, _ in cards) == {card.id: card.copies for card in game.pack.cards}
    decks = (game.location_cards, game.peril_cards, game.glory_cards, game.quest_cards)
    backs = [{back for name, back in cards if game.pack.by_id[name].index in deck} for deck in decks]
    assert [len(each) for each in backs] == [1] * 4
    assert len(set.union(*backs)) == 4


def test_each_gang_gets_its_whole_deck():
    game = lonetable.load("dead-mans-hand")
    cards = leaves(printout(game, "en").html)
    for gang, tricks in game.pack.tricks.items():
        deck = Counter(name for name, back in cards if f'data-deck="{gang}"' in back)
        assert deck == {trick.id: 2 if 2 <= value <= 10 else 1 for value, trick in tricks.items()}
    assert len({back for _, back in cards}) == 5


def test_house_rules_change_the_city_sheet_and_are_named():
    html = printout(lonetable.load("dead-and-alive", size=5, bag=7, lives=40, survivors=False), "en").html
    assert 'viewBox="-0.5 -0.5 51 51"' in html
    assert f'<div class="slots">{"<div></div>" * 7}</div>' in html
    assert '<span class="start">40</span>' in html
    assert "Lives: 40 · City size: 5 · Bag: 7 · Survivors: off" in html
    assert "Companions" not in html
    assert ">Survivor<" not in html


@pytest.mark.parametrize("game", all_boxes())
def test_a_users_text_stays_text_and_none_of_their_rules_is_lost(game):
    html = printout(cluttered(game), "en").html
    assert "<script" not in html
    assert "not the standard pack" in html
    for text in (*AWKWARD, (MANUAL * 7).strip(), "Щ" * 600):
        assert escape(text) in html


def test_a_card_with_no_art_shows_its_kind():
    html = printout(cluttered("dungeon"), "en").html
    pattern = re.compile(r'data-card="my-[\w-]+" data-kind="(\w+)".*?<div class="art">.*?href="#(.*?)"')
    art = [found for card in CARD.findall(html) for found in pattern.findall(card)]
    assert len(dict(art)) == 9
    assert len(set(art)) == len({picture for _, picture in art})  # no two kinds share one; monsters go by breed


def test_a_pack_too_large_to_print_is_refused(monkeypatch):
    monkeypatch.setattr("lonetable.kit.printing.cards.MOST_CARDS", 110)
    data = deepcopy(lonetable.load("dungeon").pack_data)
    data["traps"]["portcullis"]["copies"] = 20
    with pytest.raises(lonetable.LonetableError, match=r"has 12\d cards .* at most 110"):
        printout(load_with_pack("dungeon", {}, data), "en")


def test_the_route_follows_its_choices_under_a_policy_of_its_own(client):
    query = {"paper": "letter", "ink": "low", "lang": "ru", "options": '{"size": 6}'}
    answer = client.get("/page/print/dead-and-alive", params=query)
    assert answer.text == printout(lonetable.load("dead-and-alive", size=6), "ru", "letter", low_ink=True).html
    assert answer.headers["content-security-policy"].endswith("style-src 'unsafe-inline'")
    assert answer.headers["content-disposition"].startswith("inline")
    assert "unsafe" not in client.get("/").headers["content-security-policy"]


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("chess", "unknown-game"),
        ("dungeon?paper=a3", "bad-choice"),
        ("dungeon?ink=red", "bad-choice"),
        ("dungeon?options=[1]", "bad-request"),
        ("dungeon?options={", "bad-request"),
        ('dungeon?options={"wards":99}', "bad-number"),
        ('dungeon?options={"pack":"./mine.toml"}', "pack-by-id"),
    ],
)
def test_the_route_names_what_is_wrong(client, address, cause):
    answer = client.get(f"/page/print/{address}")
    assert (answer.status_code, answer.json()["error"]) == (422, cause)
