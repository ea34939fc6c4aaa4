"""What is played without asking, and what people at one screen are kept from, as a seat's view says it."""

import pytest

import lonetable
from lonetable.app import playing
from lonetable.app.application import Call, Visitor
from lonetable.app.messages.play import Act, ProposedCorrections, Undo, Vote
from lonetable.games.dead_mans_hand.rules.turn import ChooseRelief
from lonetable.table.players import Players
from lonetable.table.record import Record
from lonetable.table.table import Table
from support import ambushes, crossings, delves, gunfights
from support.calls import host_call
from support.playing import play

QUIET = "roll 6"
MISS, KILL = "roll 2", "roll 6"


class Screen:
    """The host's screen at a game that stands in this position. Every roll and card is named."""

    def __init__(self, store, state, seats=None, away=()):
        seats = seats or ["human"] * state.game.seats
        self.table = Table(Record(state.game, seats, "real-cards", []), state, seed=1)
        self.call = host_call(store)
        self.saved = self.call.app.games.add(self.table, Players.of(seats, away))

    def ask(self, use_case, *arguments, seat=None, is_host=True):
        token = self.saved.tokens[self.table.awaited if seat is None else seat]
        return use_case(Call(self.call.app, "en", Visitor(is_host, token)), self.saved.id, *arguments)

    def send(self, *actions):
        for action in actions:
            self.ask(playing.act, Act(revision=self.table.revision, action=action))
        return self

    def look(self, **who):
        return self.ask(playing.look, **who)

    def pace(self, field, **who):
        return self.look(**who)["pace"][field]

    def starts(self, run):
        return next((it["action"] for it in self.pace("runs") if it["id"] == run and it["can_start"]), None)

    def goes_on(self, run):
        return next((it["action"] for it in self.pace("runs") if it["id"] == run and it["goes_on"]), None)


@pytest.fixture
def at(store):
    return lambda state, **seating: Screen(store, state, **seating)


# Automatic steps.


def test_a_lone_offer_is_automatic_but_a_choice_or_a_real_roll_is_not(at):
    screen = at(crossings.fight(1, bag=[]))
    assert (screen.pace("automatic"), screen.pace("lingers")) == ("attack fists", False)
    assert screen.send("attack fists").pace("automatic") is None
    assert at(crossings.fight(1, bag=["bat"])).pace("automatic") is None


def test_a_lone_offer_with_a_warning_is_asked(at, monkeypatch):
    screen = at(crossings.fight(1, bag=[]))
    monkeypatch.setattr(screen.table.narrator("en"), "warning", lambda state, action: "Careful.")
    assert screen.pace("automatic") is None


def last_point():
    """The knight may spend it on going back to the hall, which needs no roll now."""
    return play(delves.delve(gear=["coin"]), "move east", QUIET, "move west")


def test_a_spent_turn_ends_itself_after_a_moment_for_undo(at):
    screen = at(last_point())
    assert screen.pace("automatic") is None
    assert screen.send("move east").look()["actions"] == ["drop coin", "end"]
    assert (screen.pace("automatic"), screen.pace("lingers")) == ("end", True)


def test_a_spent_turn_does_not_wait_when_an_undo_would_not_be_free(at):
    screen = at(delves.equip(delves.delve(gear=["coin"]), 0, points=1)).send("move east", QUIET)
    assert (screen.pace("automatic"), screen.pace("lingers")) == ("end", False)


def test_undo_steps_back_over_the_end_of_a_spent_turn(at):
    screen = at(last_point()).send("move east", "end")
    screen.ask(playing.undo, Undo(revision=screen.table.revision))
    assert delves.seen(screen.table.state, "location", "points") == ("gate", 1)


# Fighting on in Dead & Alive.


def test_fighting_on_takes_the_likeliest_attack(at):
    assert at(crossings.fight(1, bag=["bat"])).starts("fight-on") == "attack bat"
    assert at(crossings.street()).pace("runs") == []


def test_fighting_on_repeats_the_last_attack_of_this_fight_only(at):
    screen = at(crossings.fight(1, bag=["bat"])).send("attack fists", MISS)
    assert screen.goes_on("fight-on") == "attack fists"
    screen.send("attack fists", KILL, "move up", *crossings.ZOMBIES[1])
    assert screen.starts("fight-on") == "attack bat"


def test_a_companion_keeps_their_habit_when_the_one_before_them_turns(at):
    screen = at(crossings.fight(4, bag=[], companions=[(2, "bat"), (5, "bat")]))
    screen.send("attack fists", MISS, "attack bat", MISS, "attack fists", MISS)
    screen.send("attack fists", MISS, "attack bat", MISS)
    assert len(screen.look()["view"]["companions"]) == 1
    assert (screen.starts("fight-on"), screen.goes_on("fight-on")) == ("attack fists", None)


def test_fighting_on_stops_once_when_a_weapon_breaks(at):
    screen = at(crossings.fight(1, bag=["bat", "bat"])).send("attack bat", "roll 1")
    assert screen.goes_on("fight-on") is None
    assert screen.send("attack bat", MISS).goes_on("fight-on") == "attack bat"


@pytest.mark.parametrize(("lives", "goes_on"), [(5, "attack bat"), (4, None)])
def test_fighting_on_stops_at_a_wound_that_leaves_three_lives(at, lives, goes_on):
    assert at(crossings.fight(1, bag=["bat"], lives=lives)).send("attack bat", MISS).goes_on("fight-on") == goes_on


def test_with_few_lives_fighting_on_stops_only_at_a_wound(at):
    screen = at(crossings.fight(2, bag=["bat"], companions=[5], lives=3))
    assert screen.send("attack bat", KILL, "attack fists", MISS).goes_on("fight-on") == "attack bat"
    assert at(crossings.fight(2, bag=["bat"], lives=3)).send("attack bat", KILL).goes_on("fight-on") is None


# Runs in Dungeon.


def test_rounds_go_on_until_the_hero_is_hurt(at):
    screen = at(play(delves.meet("ogre"), *delves.TIE))
    assert screen.send("fight", *delves.WIN).goes_on("fight-on") == "fight"
    assert screen.send("fight", *delves.LOSE).goes_on("fight-on") is None
    assert screen.starts("fight-on") == "fight"


def test_a_round_that_could_only_be_dodged_is_no_run(at):
    screen = at(play(delves.meet("bat"), *delves.TIE))
    assert "fight" in screen.look()["actions"]
    assert screen.starts("fight-on") is None


def test_a_walk_goes_on_from_turn_to_turn_and_ends_at_its_goal(at):
    screen, walked = at(delves.delve("gate hall lane path road")), []
    while action := screen.goes_on("walk road"):
        walked.append(action)
        screen.send(action, *[QUIET] * (action != "end"))
    assert walked == ["move east"] * 3 + ["end", "move east"]


def test_a_walk_stops_when_something_happens(at):
    screen = at(delves.delve()).send("move east", "roll 1", "draw darts", "roll 6")
    assert (screen.starts("walk den"), screen.goes_on("walk den")) == ("move east", None)


def test_a_walk_stops_where_a_quest_can_be_tried(at):
    screen = at(delves.delve(at="hall", under_way=["lift"])).send("move east", QUIET)
    assert (screen.starts("walk den"), screen.goes_on("walk den")) == ("move east", None)


def test_only_a_walks_first_step_goes_to_a_guardian_or_a_monster(at):
    for state in (delves.delve("gate mirror den"), delves.sit(delves.delve("gate hall den"), "rat", "hall")):
        assert (at(state).starts("walk den"), at(state).goes_on("walk den")) == ("move east", None)


def test_a_walk_goes_far_round_a_monster(at):
    def route(state):
        return next(run["route"] for run in at(state).pace("runs") if run["id"] == "walk cave")

    plan = "gate hall cave \n lane path road"
    assert route(delves.delve(plan)) == ["hall", "cave"]
    assert route(delves.sit(delves.delve(plan), "rat", "hall")) == ["lane", "path", "road", "cave"]


def test_a_run_stops_before_a_choice_with_a_warning(at, monkeypatch):
    screen = at(delves.delve())
    assert screen.goes_on("walk den") == "move east"
    monkeypatch.setattr(screen.table.narrator("en"), "warning", lambda state, action: "Careful.")
    assert (screen.starts("walk den"), screen.goes_on("walk den")) == ("move east", None)


# Secrets at one screen.


def duel():
    state = lonetable.load("dead-mans-hand", scene="feud-1", setup="quick", town="dry-gulch").start()
    return play(state, "draw lawmen")


LOW_HAND = ("draw 2", "draw k", "draw 3", "draw 9")


def test_a_duellist_is_asked_for_a_forced_card_and_must_see_their_hand(at):
    screen = at(duel()).send(*LOW_HAND)
    assert screen.look()["actions"] == ["hit"]
    assert (screen.pace("automatic"), screen.pace("cover"), screen.pace("needs_secrets")) == (None, "veil", True)


def test_under_a_veil_the_log_has_no_secrets(at):
    def told(screen):
        return "hole-seen" in [event["kind"] for event in screen.send(*LOW_HAND).look()["events"]]

    assert not told(at(duel()))
    assert told(at(duel(), away=[1]))


@pytest.mark.parametrize("away", [(), (1,)])
def test_people_are_asked_for_a_reply_that_they_lack(at, away):
    screen = at(gunfights.facing(150, hands=("", "2")), away=away).send("declare aim shoot reload", "shoot 2")
    assert (screen.look()["actions"], screen.pace("automatic"), screen.pace("needs_secrets")) == (["pass"], None, False)


def test_people_are_not_asked_for_a_forced_step_that_all_can_see(at):
    state = gunfights.facing(150, theirs="dude 1*")
    state.push(ChooseRelief(state.model(2).seat))
    state.settle()
    assert at(state).pace("automatic") == "relieve 2"


def test_a_game_with_secrets_and_no_policy_has_a_curtain_and_asks_everything(at, toy):
    screen = at(ambushes.dealt(ambushes.UNARMED)).send("walk", "move 1,1")
    assert (screen.look()["actions"], screen.pace("automatic"), screen.pace("cover")) == (["pass"], None, "curtain")


def test_nothing_is_covered_without_secrets_or_without_a_second_person_here(at, toy):
    assert at(delves.delve(mode="coop")).pace("cover") is None
    assert at(ambushes.dealt(ambushes.UNARMED), away=[1]).pace("cover") is None
    assert at(ambushes.dealt(ambushes.UNARMED), seats=["human", "steady"]).pace("cover") is None


# Who speaks for whom.


def propose(screen, **who):
    body = ProposedCorrections(revision=screen.table.revision, actions=["adjust glory knight 9"])
    screen.ask(playing.correct, body, **who)
    return [proposal["seats"] for proposal in screen.look()["proposals"]]


def test_a_proposal_is_made_for_everyone_at_the_hosts_screen(at):
    assert propose(at(delves.delve(mode="coop", players=3), away=[2])) == [[0, 1]]


def test_a_guest_speaks_only_for_their_own_seat(at):
    assert propose(at(delves.delve(mode="coop", players=3), away=[2]), seat=1, is_host=False) == [[1]]


@pytest.mark.parametrize(("agrees", "glory"), [(True, 9), (False, 1)])
def test_one_answer_serves_for_everyone_at_the_hosts_screen(at, agrees, glory):
    screen = at(delves.delve(mode="coop", players=3), away=[2])
    assert propose(screen, seat=2) == [[2]]
    screen.ask(playing.answer, Vote(revision=screen.table.revision, proposal="adjust glory knight 9", agrees=agrees))
    assert (screen.look()["proposals"], delves.seen(screen.table.state, "glory")) == ([], glory)


def test_fighting_on_prefers_a_silent_weapon_that_kills_as_often(at):
    assert at(crossings.fight(1, bag=["pistol", "axe"])).starts("fight-on") == "attack axe"
    assert at(crossings.fight(1, bag=["chainsaw", "axe"])).starts("fight-on") == "attack chainsaw"
