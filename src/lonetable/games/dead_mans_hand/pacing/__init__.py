"""What a player is not asked, and when two people at one screen must hide their cards."""

from lonetable.core.actions import PASS
from lonetable.games.dead_mans_hand.pacing.replies import is_worth_a_thought
from lonetable.games.dead_mans_hand.pacing.routine import routine_choice
from lonetable.games.dead_mans_hand.rules.replies import Reply
from lonetable.games.dead_mans_hand.rules.tricks import MayCancel
from lonetable.kit.narrator import Offer
from lonetable.kit.pacing import Pacing, Position

ABOUT_CARDS = ("reply", "may-cancel", "may-call", "choose-preparation")  # the hand decides if these leave a choice
# The standing orders.
WORTHWHILE = "worthwhile"  # pass unless a reply is worth a thought
NEVER = "never"  # pass at every reply
FOR_ME = "for-me"  # settle the turn's routine


class ShowdownPacing(Pacing):
    cover = "veil"
    usual_orders = (WORTHWHILE, FOR_ME)

    def is_always_asked(self, offer: Offer) -> bool:
        if offer["verb"] == "gang":  # a lone ready gang is still a choice, unless there is nobody else to hire
            return sum(bool(recruit["allowed"]) for recruit in offer["facts"]["muster"]["recruits"]) > 1
        # A card that came unasked would tell the other person that the total was under 12.
        return offer["verb"] in ("hit", "continue")

    def depends_on_secrets(self, step: str) -> bool:
        return step in ABOUT_CARDS

    def needs_secrets(self, step: str) -> bool:
        return step == "hit-or-stand"

    def standing(self, position: Position) -> dict[str, str]:
        state = position.state
        if isinstance(state.step, Reply | MayCancel):
            is_trifle = isinstance(state.step, Reply) and not is_worth_a_thought(state, position.past)
            return dict.fromkeys([NEVER, WORTHWHILE] if is_trifle else [NEVER], PASS.text())
        choice = None if position.has_real_cards else routine_choice(state)
        return {} if choice is None else {FOR_ME: choice.text()}


PACING = ShowdownPacing
