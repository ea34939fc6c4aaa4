"""Rolls of real dice that lead to known moments of Dead & Alive."""

GAME = "dead-and-alive"

HOUSE = "roll 7"
ONE_ZOMBIE = (HOUSE, "roll 7")
TWO_ZOMBIES = (HOUSE, "roll 6")
BAT = (HOUSE, "roll 3")
FRUIT = (HOUSE, "roll 5")
AMMO = (HOUSE, "roll 11")
SURVIVOR = (HOUSE, "roll 12")
FUEL = ("roll 4", "roll 3")


def walk(directions: str, finds: tuple[str, str] = SURVIVOR) -> list[str]:
    """Survivors take no room in the bag, so a walk among them never stops."""
    return [step for direction in directions.split() for step in (f"move {direction}", *finds)]


ESCAPE = walk("up up up left left left")
"""Wins in a city of size 4."""
