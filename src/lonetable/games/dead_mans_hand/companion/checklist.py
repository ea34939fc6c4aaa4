"""A scene's set-up, as lines to tick."""

from lonetable.common.wording import sentence, wording
from lonetable.games.dead_mans_hand.companion.session import PACKAGE, Session


def checklist(session: Session, lang: str) -> list[str]:
    state, words = session.state, wording(lang, session.state.rules.package, PACKAGE)
    scene, say = state.scene, words.say
    lines = [say("set-up-same-town" if state.story.verdicts else "set-up-town")]
    lines += (words.maybe(f"set-up-{scene.id}") or say("set-up-battle")).splitlines()
    size = scene.deck().size()
    lines.append(
        say("set-up-deck", kind="duel" if scene.is_duel else "half" if scene.half_decks else "full", size=size)
    )
    for side in state.sides if any(scene.hands) else []:
        extra = state.story.extra_cards(side.seat, state.game.bonus_follows)
        lines.append(say("set-up-hand", gang=side.gang.id, cards=scene.hands[side.seat] + extra, extra=extra))
    return [sentence(line) for line in lines]
