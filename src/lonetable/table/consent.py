"""Corrections that wait for every person's word."""


class Consent:
    """Each seat stands behind one text at most, and only until the game moves on. It is never saved."""

    def __init__(self) -> None:
        self.revision = 0
        self.texts: dict[int, str] = {}  # by seat, in the order given

    def give(self, revision: int, seat: int, text: str) -> list[int]:
        """The seats that now want this, its proposer first."""
        if revision != self.revision:
            self.revision, self.texts = revision, {}
        self.texts[seat] = text
        return self.proposals(revision)[text]

    def proposals(self, revision: int) -> dict[str, list[int]]:
        found: dict[str, list[int]] = {}
        for seat, text in self.texts.items() if revision == self.revision else ():
            found.setdefault(text, []).append(seat)
        return found
