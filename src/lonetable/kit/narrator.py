"""Puts a game into words: its events, what it asks, what it offers and how it ended."""

from collections.abc import Callable, Iterable
from typing import Any, TypedDict

from lonetable.common.wording import Facts, Names, manual_line, sentence, wording_with_names
from lonetable.core.actions import Action
from lonetable.core.adjusting import Correction
from lonetable.core.events import Event
from lonetable.core.state import State
from lonetable.kit.options import Choice


class Told(TypedDict):
    """A sentence, with the facts that it was made from."""

    kind: str
    facts: Facts
    text: str  # empty for an event that the log leaves out
    tip: str | None  # a line to show the first time that this kind comes up
    rule: str | None  # the id of the rulebook's section behind it


class Odds(TypedDict):
    """One figure beside a choice."""

    chance: float
    margin: float  # 0 if the figure is exact
    short: str  # such as "74%" or "≈74%"
    text: str  # what it is the chance of, with its margin


class Offer(TypedDict):
    """One thing that a seat may do now."""

    action: str  # what to send
    verb: str
    subject: str
    target: str
    label: str
    hint: str | None
    warning: str | None  # ask before sending, since the mistake can't be undone
    rule: str | None
    odds: Odds | None
    facts: Facts


class OutcomeMessage(TypedDict):
    winners: list[int]
    reason: str
    title: str
    text: str


class Term(TypedDict):
    """One of the game's things, with its explanation."""

    name: str
    hint: str | None
    rule: str | None
    facts: Facts


class RuleTable(TypedDict):
    title: str
    head: list[str]
    rows: list[list[str]]


SectionText = tuple[str, list[str], list[str]]  # its title, its paragraphs and its rulings


WIN_POINTS = 100


class ScorePart(TypedDict):
    label: str
    count: int
    each: int


class Score(TypedDict):
    role: str
    total: int
    parts: list[ScorePart]


class Narrator:
    """Reads the messages `event-<kind>`, `prompt-<step>`, `offer-<verb>` and `outcome-<reason>`.

    `.tip`, `.hint` and `.rule` attributes are optional. A game overrides the hooks to supply more facts.
    """

    sections: tuple[str, ...] = ("play",)  # of the rulebook, each the message `rules-<section>`

    def __init__(self, game: Any, lang: str, package: str) -> None:
        self.game = game
        self.lang = lang
        self.package = package
        self.words = wording_with_names(lang, package, self.names())
        self.history: Callable[[], Iterable[Event]] = tuple  # the game's public events, once a table supplies them
        # The state after the step in which one of those events happened, or given None, the present one.
        self.state_after: Callable[[Event | None], Any] = lambda event: None

    # Hooks.

    def names(self) -> Names:
        """Return the pack's names, for `NAME()` in messages."""
        return {}

    def event_facts(self, event: Event) -> Facts:
        """Return the variables for an event's message."""
        return event.facts

    def brought_in(self, event: Event) -> list[str]:
        """List the ids of the cards that this event brings into play, so that their `manual` text is shown."""
        return []

    def question(self, state: Any) -> tuple[str, Facts]:
        """Return the kind and the facts of the awaited seat's prompt."""
        return state.step.name(), {}

    def offer_facts(self, state: Any, action: Action) -> Facts:
        """Return the facts that an offer's label and the board need. `kind` picks another message than the verb's."""
        return {}

    def guide(self, state: Any) -> Facts:
        """Return what only a board needs while the awaited seat chooses, such as the ground that a move can reach."""
        return {}

    def preview(self, state: Any, action: Action) -> Offer:
        """Describe an action that the player is considering. It may add facts too expensive for every offer."""
        return self.offer(state, action)

    def plan(self, state: Any, place: tuple[int, int] | None, piece: int | None, like: Action | None) -> Facts:
        """Work out steps that would do what the player points at on the board, beginning with `like` if it is given."""
        return {}

    def warning(self, state: Any, action: Action) -> str | None:
        """Return a warning if this action is a mistake that can't be undone."""
        return None

    def offer_odds(self, state: Any, action: Action) -> Odds | None:
        """Return the chance that matters most for this choice, made by `odds`. It must be quick."""
        return None

    def reason(self, state: Any, action: Action, runner_up: Action | None) -> str | None:
        """Explain in a sentence why the best choice is good, using only what its seat can see."""
        return None

    def outcome_facts(self, state: Any) -> Facts:
        return {}

    def summary(self, state: Any) -> str:
        """Return one line of public facts, for a list of saved games."""
        return ""

    def legend(self) -> dict[str, dict[str, Term]]:
        """Return the game's things by group and id, for the board to explain."""
        return {}

    def rule_facts(self) -> Facts:
        """Return what the rulebook's messages may read, so that they tell the rules in force."""
        return dict(self.game.options)

    def section_text(self, name: str) -> SectionText:
        key, facts = f"rules-{name}", self.rule_facts()
        rulings = (self.words.maybe(f"{key}.rulings", facts) or "").splitlines()
        return self.words.say(f"{key}.title"), self.words.say(key, facts).splitlines(), rulings

    def rule_text(self, rule: str) -> str:
        """Word one of the pack's own house rules."""
        return ""

    def rule_tables(self, section: str) -> list[RuleTable]:
        return []

    def choice(self, option: Choice, value: str) -> tuple[str, str | None]:
        """Return the name of one of an option's values, and a line about it."""
        key = f"choice-{option.name}-{value}"
        return self.words.maybe(key) or sentence(self.words.name(value)), self.words.maybe(f"{key}.hint")

    def choice_facts(self, option: Choice, value: str) -> Facts:
        """Return what the board's own part of the new-game form needs to know of one of an option's values."""
        return {}

    # What the page and the terminal call.

    def event(self, event: Event) -> Told:
        try:
            if event.kind == "over":
                return self.told("outcome", event.facts["reason"], event.facts) | {"kind": "over"}
            if event.kind == "adjusted":
                return self.told("event", event.kind, event.facts, change=self.change(event.facts))
            told = self.told("event", event.kind, self.event_facts(event), player=event.seat + 1)
            if lines := [line for thing in self.brought_in(event) if (line := self.manual(thing))]:
                untold = [line for line in lines if line not in told["text"]]
                told["text"] = " ".join([told["text"], *untold, self.words.say("manual-pointer")]).strip()
            return told
        except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError):
            # A record from older rules may hold an event that today's no longer word. The conformance
            # suite fails on an empty text, so this hides no fault in today's.
            return {"kind": event.kind, "facts": event.facts, "text": "", "tip": None, "rule": None}

    def manual(self, thing: str) -> str:
        return manual_line(self.words, self.game.pack.names.get(thing, {}))

    def with_manual(self, thing: str, rules: str) -> str:
        return f"{rules} {self.manual(thing)}".strip()

    def change(self, facts: Facts) -> str:
        """Describe a correction, with the message `dial-<what>.told`."""
        worded = self.event_facts(Event("adjusted", dict(facts)))
        return sentence(self.words.say(f"dial-{facts['what']}.told", worded))

    def prompt(self, state: State, seat: int, awaited: int) -> Told:
        if seat != awaited:
            return self.told("prompt", "waiting", {"player": awaited + 1})
        kind, facts = self.question(state)
        return self.told("prompt", kind, facts, player=seat + 1)

    def offer(self, state: State, action: Action) -> Offer:
        verb, subject, *rest = (*action.words(), "")
        target = " ".join(rest).strip()
        if isinstance(action, Correction):
            facts: Facts = {"change": self.change(action.facts)}
        else:
            facts = self.offer_facts(state, action)
        key = f"offer-{facts.get('kind', verb)}"
        arguments = {"subject": subject, "target": target, **facts}
        return {
            "action": action.text(),
            "verb": verb,
            "subject": subject,
            "target": target,
            "label": sentence(self.words.maybe(key, arguments) or action.text()),
            "hint": self.words.maybe(f"{key}.hint", arguments),
            "warning": self.warning(state, action),
            "rule": self.words.maybe(f"{key}.rule"),
            "odds": None if isinstance(action, Correction) else self.offer_odds(state, action),
            "facts": facts,
        }

    def odds(self, kind: str, chance: float, margin: float = 0.0, **facts: Any) -> Odds:
        """Describe a chance with the message `odds-<kind>`, which gets it formatted as `$chance`."""
        short = self.words.at_a_glance(chance)
        return {
            "chance": round(chance, 12),  # further digits depend on the order of the sums
            "margin": margin,
            "short": f"≈{short}" if margin else short,
            "text": sentence(self.words.say(f"odds-{kind}", facts, chance=self.words.percent(chance, margin))),
        }

    def score_parts(self, state: Any, seat: int) -> list[tuple[str, int, int]]:
        """List what a finished game is scored by: each part's name, its count, and the points for one."""
        return []

    def role(self, state: Any, seat: int) -> str:
        """Return the id of whom a seat played. Only a game with scores is asked."""
        raise NotImplementedError

    def score(self, state: State, seat: int) -> Score | None:
        if state.outcome is None or not (parts := self.score_parts(state, seat)):
            return None
        scored: list[ScorePart] = [
            {"label": self.words.say(f"score-{name}"), "count": count, "each": each}
            for name, count, each in [("won", int(seat in state.outcome.winners), WIN_POINTS), *parts]
            if count > 0
        ]
        total = sum(part["count"] * part["each"] for part in scored)
        return {"role": sentence(self.words.name(self.role(state, seat))), "total": total, "parts": scored}

    def outcome(self, state: State) -> OutcomeMessage | None:
        if state.outcome is None:
            return None
        key = f"outcome-{state.outcome.reason}"
        return {
            "winners": list(state.outcome.winners),
            "reason": state.outcome.reason,
            "title": self.words.say(key),
            "text": sentence(self.words.maybe(f"{key}.text", self.outcome_facts(state)) or ""),
        }

    def told(self, group: str, kind: str, facts: Facts, **more: Any) -> Told:
        key = f"{group}-{kind}"
        return {
            "kind": kind,
            "facts": facts,
            "text": sentence(self.words.say(key, facts, **more)),
            "tip": self.words.maybe(f"{key}.tip", facts, **more),
            "rule": self.words.maybe(f"{key}.rule"),
        }

    def term(self, thing: str, key: str, facts: Facts | None = None) -> Term:
        """Return a thing's name, with the message `key` as its explanation."""
        return {
            "name": sentence(self.words.name(thing)),
            "hint": self.words.say(key, facts),
            "rule": self.words.maybe(f"{key}.rule"),
            "facts": facts or {},
        }
