"""The companion for miniatures, by its routes."""

import json
from copy import deepcopy

import pytest

from lonetable.catalog import find_box
from lonetable.packs.library import install_pack, remove_pack
from lonetable.packs.loading import standard_pack
from support.serving import refused, served

ROOT = "/page/companions"
GANG = "boss gunhand dude dude:shotgun"


class Phone:
    def __init__(self, client, real_cards=False, **options):
        answer = client.post(ROOT, json={"options": options, "real_cards": real_cards})
        assert answer.status_code == 201, answer.text
        self.client, self.id = client, answer.json()["id"]
        self.path = f"{ROOT}/{self.id}"
        self.view = self.look()

    def look(self, **query):
        return self.client.get(self.path, params=query).json()

    def post(self, route, **body):
        return self.client.post(f"{self.path}/{route}", json={"revision": self.view["revision"]} | body)

    def tap(self, *taps):
        for tap in taps:
            answer = self.post("undo") if tap == "undo" else self.post("taps", tap=tap)
            assert answer.status_code == 200, answer.text
            self.view = answer.json()
        return self.view

    def answer_all(self):
        """With the first choice, and by chance."""
        while question := self.view["question"]:
            self.tap("chance" if question["chance"] else question["offers"][0]["action"])
        return self.view

    def begin(self):
        self.answer_all()
        self.tap("begin")
        return self.answer_all()

    def model(self, number):
        return self.view["models"][number - 1]


@pytest.fixture
def phone(client):
    """In turn 1, with Lawmen 1 to 4 and Outlaws 5 to 8."""
    phone = Phone(client, good_gang=GANG, bad_gang=GANG)
    phone.begin()
    return phone


def test_real_cards_give_the_order_and_the_initiative_breaks_ties(client):
    phone = Phone(client, real_cards=True, scene="jailbreak-1", setup="quick")
    phone.tap("begin", "draw 5", "give 2", "draw k", "give 3")
    assert refused(phone.post("taps", tap="draw 5")) == 422  # the half deck's only five is on the table
    view = phone.tap("draw joker", "draw 5", "pass")
    assert (view["phase"], view["initiative"], view["order"], view["next"]) == ("play", 1, [3, 4, 2, 1], [3])
    assert phone.tap("set 3 acted yes", "set 1 card a")["next"] == [1]
    assert phone.tap("end-turn", "draw 5")["round"] == 2


def test_the_computers_deck_runs_out_when_one_that_also_dealt_the_hand_would(client):
    phone = Phone(client, scene="jailbreak-1", setup="quick")
    phone.begin()
    while phone.view["phase"] == "play":
        phone.tap("end-turn")
        phone.answer_all()
    assert phone.view["ending"] == {"winner": None, "why": "The cards ran out", "carried": []}
    assert phone.view["round"] <= 7  # 14 cards less a hand of 2 deal six turns at most


def test_a_real_deck_runs_out_when_the_players_say_so(client):
    phone = Phone(client, real_cards=True, scene="jailbreak-1", setup="quick")
    phone.begin()
    assert phone.tap("mark 1", "ran-out bad")["ending"]["winner"] == 1


def test_a_shot_is_summed_rolled_and_followed_by_its_nerve_test(phone):
    view = phone.tap("set line shooter 6", "set line target 3", "set line band long", "set line cover yes")
    shot = view["calculator"]["shot"]
    assert [(part["name"], part["amount"]) for part in shot["parts"]] == [
        ("skill", 2),
        ("long range", -1),
        ("cover", -1),
    ]
    assert shot["odds"] == {"miss": 50, "one_marker": 32, "two_markers": 8, "out": 10}
    assert phone.tap("fire 15")["question"]["needs"] == 5
    assert refused(phone.post("taps", tap="mark 3")) == 422
    assert phone.tap("set 3 sees-boss yes")["question"]["needs"] == 4
    view = phone.tap("roll 3")
    assert (phone.model(3)["markers"], phone.model(6)["shots"], view["calculator"]["shot"]["total"]) == (2, 1, -1)


def test_both_barrels_empty_the_gun_and_are_no_quick_shot(phone):
    assert "both-barrels" not in phone.tap("set line shooter 4", "set line quick yes")["calculator"]["reaches"]
    view = phone.tap("set line quick no", "set line band both-barrels", "fire 2")
    assert (phone.model(4)["gun"], view["calculator"]["hindrance"]) == ("empty", "not-loaded")
    assert refused(phone.post("taps", tap="fire 20")) == 422


def test_a_quick_shot_spends_the_card(phone):
    phone.tap("set line shooter 3", "set line quick yes", "fire 2")
    assert not phone.model(3)["ready"]


def test_markers_put_a_model_out_and_it_can_be_put_back(phone):
    phone.tap(*["mark 7"] * 4)
    assert phone.model(7)["status"] == "out"
    phone.tap("set 7 status in")
    assert (phone.model(7)["status"], phone.model(7)["markers"]) == ("in", 3)


def test_the_turn_ends_with_the_lawmens_relief_and_big_nerve(phone):
    assert phone.tap("mark 2", "mark 3", "set 7 status out", "set 8 status out")["sides"][1]["tests_nerve"]
    view = phone.tap("end-turn", "relieve 2")
    assert (phone.model(2)["markers"], view["question"]["model"]) == (0, 5)
    assert phone.tap("roll 1")["ending"] == {"winner": 0, "why": "A gang's nerve broke", "carried": []}


def test_among_three_gangs_a_fallen_model_scores_for_whoever_shot_it_or_is_named(client):
    phone = Phone(client, factions=["lawmen", "outlaws", "cowboys"], setup="quick", good_gang=GANG, bad_gang=GANG)
    phone.begin()

    def scores(*taps):
        return [side["rep_removed"] for side in phone.tap(*taps)["sides"]]

    assert scores("set line shooter 9", "set line target 1", "fire 20") == [0, 0, 6]
    assert scores("set 2 status out") == [0, 0, 6]
    assert scores("set 2 credit bad") == [0, 5, 6]
    assert refused(phone.post("taps", tap="set 2 credit good")) == 422
    assert refused(phone.post("taps", tap="winner fourth")) == 422
    assert phone.tap("winner third")["ending"]["winner"] == 2


def test_the_players_count_the_turns_for_which_the_bank_is_held(client):
    phone = Phone(client, scene="raid-2", setup="quick")
    needed = phone.begin()["objectives"][0]["needed"]
    assert phone.tap(f"set bad held {needed - 1}")["due"] is None
    ending = phone.tap(f"set bad held {needed}", "end-turn")["ending"]
    assert (ending["winner"], ending["why"]) == (1, "The building was held")


def test_the_loot_is_dropped_taken_again_and_carried_off(client):
    phone = Phone(client, scene="raid-3", setup="quick", good_gang=GANG, bad_gang=GANG)
    phone.begin()
    assert refused(phone.post("taps", tap="set 1 loot yes")) == 422
    assert phone.tap("set 7 loot yes", "set 8 loot no")["loot"] == {"carrier": 7}
    assert phone.tap("set 7 status out")["loot"] == {"carrier": None}
    assert phone.tap("set 6 status escaped")["due"] is None
    assert phone.tap("set 8 loot yes", "set 8 status escaped")["due"] == {"winner": 1, "why": "The loot is gone"}


def test_the_duel_is_fought_by_its_totals_and_carries_over(client):
    phone = Phone(client, story="feud")
    phone.begin()
    assert phone.tap("duel 21 14")["question"]["shot"]["total"] == 9
    assert phone.tap("roll 10")["ending"]["carried"] == [
        "The Lawmen start with 1 more card in hand.",
        "The Outlaws have lost their duellist, and muster 13 reputation instead of 15.",
    ]
    phone.tap("next-scene", "gang gunhand dude dude")
    assert phone.view["question"]["offers"][0]["facts"]["muster"]["limit"] == 13
    assert phone.answer_all()["checklist"][-2:] == [
        "The Lawmen draw a hand of 5 cards, with what they won.",
        "The Outlaws draw a hand of 4 cards.",
    ]


def test_a_fallen_stranger_stays_away(client):
    phone = Phone(client, story="stranger")
    phone.begin()
    assert phone.tap("set 1 status out")["due"]["winner"] == 1
    phone.tap("winner bad", "next-scene")
    answer = client.post(f"{phone.path}/preview", json={"action": "gang boss gunhand dude dude"}).json()
    assert (answer["legal"], answer["detail"]) == (False, "No gunhand may come to this scene. Leave one out.")


def test_the_showdowns_reserve_comes_after_the_third_turn(client):
    phone = Phone(client, scene="stranger-3", setup="quick")
    view, reserves = phone.begin(), []
    assert view["next"] == [1, 2]
    for _ in range(4):
        reserves.append(any(model["status"] == "reserve" for model in phone.view["models"]))
        phone.tap("end-turn")
        phone.answer_all()
    assert reserves == [True, True, True, False]
    assert {model["status"] for model in phone.view["models"]} == {"in"}


def test_undo_takes_back_a_shot_but_not_its_ticks(phone):
    before = phone.tap("set line shooter 2", "set line cover yes")
    phone.tap("fire 20")
    after = phone.tap("undo")
    assert after["revision"] > before["revision"]
    assert after | {"revision": 0} == before | {"revision": 0}


def test_a_session_outlives_the_server_is_listed_and_can_be_deleted(phone):
    view = phone.tap("mark 3", "set set-up 0 yes")
    with served() as client:
        assert client.get(phone.path).json().items() >= view.items()
        [listed] = client.get(ROOT).json()
        assert (listed["id"], listed["summary"]) == (phone.id, "The gunfight: Lawmen against Outlaws, turn 1")
        assert client.delete(phone.path).status_code == 204
        assert client.get(ROOT).json() == []
        assert client.app.state.app.store.db.execute("SELECT count(*) FROM companion_moments").fetchone()[0] == 0
        assert refused(client.get(phone.path)) == refused(client.delete(phone.path)) == 404


def test_a_users_pack_is_picked_by_its_id_and_stays_with_the_session(client):
    box = find_box("dead-mans-hand")
    data = deepcopy(standard_pack(box)[0])
    legend = next(
        name for name, each in data["legends"].items() if (each["gang"], each["rank"]) == ("lawmen", "gunhand")
    )
    data["legends"][legend] |= {"knack": "slippery", "name": {"en": "<b>Slim</b>", "ru": "Слим"}}
    pack = install_pack(box, data, "mine.toml")
    phone = Phone(client, pack=pack, good_gang=f"boss {legend} dude dude", bad_gang=GANG)
    remove_pack(box, pack)
    phone.begin()
    view = phone.tap("set line shooter 7", "set line target 2")
    assert (phone.model(2)["name"], view["calculator"]["shot"]["total"]) == ("<b>Slim</b>", -2)


@pytest.mark.parametrize("tap", ["", "mark 99", "fire 21", "set 1 gun\nwet", "set 1 aims 2", "gang boss", "\ud800"])
def test_a_bad_tap_is_refused_and_changes_nothing(client, phone, tap):
    body = json.dumps({"revision": phone.view["revision"], "tap": tap})
    answer = client.post(f"{phone.path}/taps", content=body, headers={"content-type": "application/json"})
    assert refused(answer) == 422
    assert phone.look().items() >= phone.view.items()


def test_bad_requests_are_refused(client):
    for options in ({"pack": "pack.toml"}, {"scene": "x"}, {"scene": "feud-1", "story": "feud"}, {"good_gang": "x"}):
        assert refused(client.post(ROOT, json={"options": options})) == 422
    phone = Phone(client)
    assert refused(phone.post("undo")) == refused(phone.post("taps", tap="gang dude")) == 422
    assert refused(phone.post("taps", tap=3)) == 422
    assert refused(phone.post("taps", tap="begin", revision=99)) == 409


@pytest.mark.parametrize(
    ("data", "cause"),
    [("'{'", "companion-damaged"), ("json_set(data, '$.format', 99)", "companion-newer")],
)
def test_a_damaged_or_newer_session_says_so_and_can_still_be_deleted(client, data, cause):
    phone = Phone(client)
    client.app.state.app.store.db.execute(f"UPDATE companion_moments SET data = {data}")
    assert phone.look()["error"] == cause
    assert client.delete(phone.path).status_code == 204
