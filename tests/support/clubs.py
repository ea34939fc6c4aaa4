"""A club's own faction, story and scenes for the gunfight, with markup in every name."""

from typing import Any


def named(words: str) -> dict[str, str]:
    return {"en": f"<b>{words}</b>", "ru": f"<b>{words}</b>"}


CLUB: dict[str, Any] = {
    "name": {"en": "The club"},
    "factions": {
        "miners": {
            "name": named("Miners"),
            "like": "desperados",
            "ranks": [
                {"rank": "boss", "name": named("Foreman"), "rep": 6, "hits": 5, "nerve": 2},
                {"rank": "dude", "name": named("Digger"), "rep": 3, "hits": 4, "nerve": 4, "weapons": ["shotgun"]},
            ],
        }
    },
    "stories": {"strike": {"name": named("Strike"), "scenes": ["dash", "walkout"]}},
    "scenes": {
        "dash": {
            "name": named("Dash"),
            "cast": ["12 points", "2 cards"],
            "endings": ["good reaches the other end with 2 models", "bad lasts 5 turns", "a side is wiped out"],
            "groups": [
                {"side": "good", "role": "runner", "name": named("Runner"), "where": ["within 20 of its own end"]},
                {"side": "bad", "where": ["within 20 of its own end"]},
            ],
        },
        "walkout": {
            "name": named("Walkout"),
            "cast": ["12 points"],
            "rules": ["the road is at bad's end", "the boss may leave by the road"],
            "endings": ["good gets the boss away", "a side is wiped out"],
            "groups": [{"where": ["within 30 of its own end"]}],
        },
    },
}
