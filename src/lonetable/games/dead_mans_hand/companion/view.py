"""A session as the page draws it."""

from functools import lru_cache
from typing import Any, cast

from lonetable.common.wording import sentence
from lonetable.core.events import Event
from lonetable.core.game import Game
from lonetable.core.steps import CHANCE
from lonetable.games.dead_mans_hand import BOX
from lonetable.games.dead_mans_hand.chances.shot import THROWS, ways_against
from lonetable.games.dead_mans_hand.companion.calculator import Pairing, has_place, pairing
from lonetable.games.dead_mans_hand.companion.checklist import checklist
from lonetable.games.dead_mans_hand.companion.session import Session
from lonetable.games.dead_mans_hand.companion.taps import HANDS, deeds, dials, is_free
from lonetable.games.dead_mans_hand.narration.chronicle import aliases
from lonetable.games.dead_mans_hand.narration.narrator import StreetNarrator
from lonetable.games.dead_mans_hand.narration.stage import carried_over
from lonetable.games.dead_mans_hand.rules.brawls import brawl_modifier
from lonetable.games.dead_mans_hand.rules.decks import SideDraw
from lonetable.games.dead_mans_hand.rules.nerve import RollNerve, nerve_needs
from lonetable.games.dead_mans_hand.rules.pieces import NO_WINNER, Model, Verdict
from lonetable.games.dead_mans_hand.rules.scenes.endings import verdict
from lonetable.games.dead_mans_hand.rules.scenes.objectives import carrier_of
from lonetable.games.dead_mans_hand.rules.shooting import D20, RollShot, result_of, thawed
from lonetable.games.dead_mans_hand.rules.state import Showdown
from lonetable.games.dead_mans_hand.rules.things import CARD_NAMES, JOKER
from lonetable.games.dead_mans_hand.rules.turn import next_models, precedence
from lonetable.games.dead_mans_hand.rules.view import show_model, show_objectives, show_side, show_story
from lonetable.games.dead_mans_hand.rules.weapons import ANY_RANGE

Data = dict[str, Any]
BRAWL_RESULTS = ("wins-out", "wins", "tie", "loses", "loses-out")
SIDE_FIGURES = (
    "gang", "suit", "looks", "drunk", "models", "losses", "losses_to_lose", "rep_lost", "rep_removed", "finished",
    "tests_nerve",
)  # fmt: skip


def narrator_of(session: Session, lang: str) -> StreetNarrator:
    return cached_narrator(session.state.game, lang)


@lru_cache(maxsize=16)
def cached_narrator(game: Game, lang: str) -> StreetNarrator:
    """Cache narrators, since a new one would compile its messages again at every tap."""
    return cast(StreetNarrator, BOX.narrate(game, lang))


def terms(session: Session, lang: str) -> Data:
    return {group: each for group, each in narrator_of(session, lang).legend().items() if group != "towns"}


def show_session(session: Session, lang: str) -> Data:
    state, notes, narrator, phase = session.state, session.notes, narrator_of(session, lang), session.phase
    pair = pairing(session) if state.round > 0 else None
    order = sorted(filter(has_place, state.models), key=lambda model: -precedence(state, model))
    sides = [show_side(state, side) for side in state.sides]
    carrier = carrier_of(state)
    due = verdict(state) if phase in ("play", "duel") else None
    return {
        "phase": phase,
        "scene": state.scene.id,
        "is_duel": state.scene.is_duel,
        "story": show_story(state),
        "round": state.round,
        "initiative": state.initiative,
        "sides": [{name: side[name] for name in SIDE_FIGURES} for side in sides],
        "objectives": show_objectives(state),
        "loot": {"carrier": carrier and carrier.number} if state.scene.rule("loot") else None,
        "models": [roster_line(state, narrator, model) for model in state.models],
        "order": [model.number for model in order],
        "next": [model.number for model in next_models(state)] if phase == "play" else [],
        "checklist": checklist(session, lang),
        "dials": {
            owner: {
                name: {"value": dial.value, "choices": dial.choices, "free": is_free(session, name)}
                for name, dial in owned.items()
            }
            for owner, owned in dials(session).items()
        },
        "taps": [text for text in deeds(session) if not text.startswith("duel ")],
        "totals": list(HANDS),
        "calculator": pair and show_pairing(narrator, pair),
        "question": question(state, narrator) if phase in ("asked", "muster") else None,
        "due": due and show_verdict(narrator, due),
        "ending": ending(state, narrator) if phase in ("between", "over") else None,
        "log": [log_line(state, narrator, *entry) for entry in notes.log],
        "news": notes.news,
    }


def log_line(state: Showdown, narrator: StreetNarrator, kind: str, facts: Data, seat: int) -> str:
    """A line that was saved with no names takes them from the present scene, if the same rank has its number there."""
    named = dict(facts)
    for field, alias in aliases(state, facts).items():
        prefix = field.removesuffix("alias")
        if alias.startswith(f"{facts.get(f'{prefix}gang')}-{facts.get(f'{prefix}who')}-"):
            named.setdefault(field, alias)
    return narrator.event(Event(kind, named, seat))["text"]


def roster_line(state: Showdown, narrator: StreetNarrator, model: Model) -> Data:
    return show_model(state, model) | {
        "name": sentence(narrator.about(state, {"model": model.number})["name"]),
        "nerve_needs": nerve_needs(state, model, model.markers, True),
        "remembered": any(model.is_a(role) for role in state.scene.remembered),
    }


def shot_sum(state: Showdown, narrator: StreetNarrator, target: Model, parts: list[list[Any]]) -> Data:
    total = sum(amount for _, amount in parts)
    return {
        "parts": narrator.worded({"parts": parts})["reasons"],
        "total": total,
        "odds": {result: 100 * ways / THROWS for result, ways in ways_against(state, target, total).items()},
        "faces": [result_of(roll, roll + total) for roll in range(D20.lowest, D20.highest + 1)],
    }


def show_pairing(narrator: StreetNarrator, pair: Pairing) -> Data:
    ways = pair.brawl_ways()
    return {
        "shot": shot_sum(pair.session.state, narrator, pair.target, pair.modifiers().parts or []),
        "hindrance": pair.hindrance(),
        "reaches": {band: None if gap == ANY_RANGE else gap / 10 for band, gap in pair.bands().items()},
        "brawl": {
            "hindrance": pair.brawl_hindrance(),
            "modifiers": [brawl_modifier(pair.shooter), brawl_modifier(pair.target)],
            "odds": {result: 100 * ways[result] / ways.total() for result in BRAWL_RESULTS},
        },
    }


def question(state: Showdown, narrator: StreetNarrator) -> Data:
    step = state.step
    prompt = narrator.prompt(state, step.seat, step.seat)
    asked = {
        "kind": step.name(),
        "text": prompt["text"],
        "seat": step.seat,
        "chance": step.chance(),
        "model": getattr(step, "model", None),
    }
    if isinstance(step, RollShot):
        asked["shot"] = shot_sum(state, narrator, state.model(step.target), thawed(step.parts))
    if isinstance(step, SideDraw):
        asked["cards"] = CARD_NAMES[JOKER:]  # those already dealt too, so that the keys stay in their places
    if isinstance(step, RollNerve):
        asked["needs"] = step.needs(state)
    actions = [action for action, _ in step.results(state)] if step.turn == CHANCE else step.legal(state)
    return asked | {"offers": [narrator.offer(state, action) for action in actions]}


def show_verdict(narrator: StreetNarrator, result: Verdict) -> Data:
    winner = None if result.winner == NO_WINNER else result.winner
    return {"winner": winner, "why": narrator.words.say(f"outcome-{result.reason}")}


def ending(state: Showdown, narrator: StreetNarrator) -> Data:
    """Describe a scene's ending with what it carries over, or the whole game's."""
    if outcome := state.outcome:
        result = Verdict(outcome.winners[0] if outcome.winners else NO_WINNER, outcome.reason)
        return show_verdict(narrator, result) | {"carried": []}
    carries = [each["text"] for each in carried_over(state, narrator.words)]
    return show_verdict(narrator, state.story.verdicts[-1]) | {"carried": [sentence(text) for text in carries]}
