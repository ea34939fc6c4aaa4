"""Sets up known moments of Dungeon by naming every card and roll. It knows some cards' ids, but no figures."""

from collections.abc import Sequence
from typing import Any

from page.player import Player

GAME = "dungeon"
HEROES = ["gravedigger", "bellringer"]
PASSAGE = "cloister-walk"
"""Laid to the north of the Entrance. It has no hazard."""
LOPSIDED = "chandlery"
"""It joins on any side, and differs when turned."""
TREASURE = "psalter"
MONSTER = "bloated-cellarer"
ESCORT = "lost-chorister"
QUIET = "roll 6"
WANTED = (f"draw {PASSAGE}", f"draw {ESCORT}", f"draw {TREASURE}", f"pick {TREASURE}", QUIET)

INTO_A_FIGHT = ("move north", "roll 1", f"draw {MONSTER}", "roll 6", "roll 1")
"""The hero loses the first round."""


def preferred(actions: list[str], wanted: Sequence[str]) -> str:
    return next((action for action in wanted if action in actions), actions[0])


class Delver:
    """Holds every seat's pass, to bring a game to a moment through the API and to check the page against it."""

    def __init__(self, player: Player, players: int = 1, **options: Any) -> None:
        self.player = player
        options = {"hero": HEROES[:players], "life": 30} | options
        player.create(GAME, dice="real-cards", options=options, seats=["human"] * players)
        opened = player.page.request.post(f"/page/games/{player.id}/open").json()
        self.tokens = opened["tokens"]
        self.cards = {card: term["facts"] for card, term in opened["legend"]["cards"].items()}
        self.deal()

    def sight(self) -> dict[str, Any]:
        """As the awaited seat sees the game."""
        sight = self.player.sight()
        if sight["awaited"] in (None, sight["seat"]):
            return sight
        self.player.token = self.tokens[sight["awaited"]]
        return self.player.sight()

    def hero(self, seat: int = 0) -> dict[str, Any]:
        return self.sight()["view"]["heroes"][seat]

    def send(self, *steps: str) -> None:
        sight = self.sight()
        for step in steps:
            sight = self._act(sight, step)

    def deal(self) -> None:
        """Through the API, up to a hero's next choice of action."""
        sight = self.sight()
        while "end" not in sight["actions"]:
            sight = self._act(sight, preferred(sight["actions"], WANTED))

    def _act(self, sight: dict[str, Any], action: str) -> dict[str, Any]:
        answer = self.player.page.request.post(
            f"/api/games/{self.player.id}/actions",
            data={"revision": sight["revision"], "action": action},
            headers={"Authorization": f"Bearer {self.player.token}"},
        )
        assert answer.ok, answer.text()
        return answer.json() if answer.json()["actions"] else self.sight()

    def carry_on(self, *wanted: str) -> None:
        """On the page: name the rolls and cards and lay the locations, up to the next choice of action."""
        while (actions := self.sight()["actions"]) and "end" not in actions:
            self.player.click(preferred(actions, [*wanted, QUIET]))

    def to_a_far_location(self) -> str:
        """Lay a location beyond the northern passage, come back, and start a turn. Gives its id."""
        for step in ("move north", "end", "move south", "end"):
            self.send(step)
            self.deal()
        places = {place["id"]: place for place in self.sight()["view"]["map"]}
        return next(door["to"] for door in places[PASSAGE]["doors"] if door.get("to") not in (None, "water-gate"))

    def earn_glory(self) -> None:
        """The second hero steps north, passes a trap and comes back; then both end their turns."""
        self.send("move north", "roll 1")
        traps = [action for action in self.sight()["actions"] if self.cards[action.split()[1]]["kind"] == "trap"]
        self.send(traps[0], "roll 6")
        for step in ("move south", "end", "end"):
            self.deal()
            self.send(step)
        self.deal()
