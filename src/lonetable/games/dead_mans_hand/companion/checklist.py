"""A scene's set-up, as lines to tick."""

from lonetable.common.wording import names_in, sentence, wording_with_names
from lonetable.games.dead_mans_hand.companion.session import Session
from lonetable.games.dead_mans_hand.narration.scene_text import SceneText
from lonetable.games.dead_mans_hand.rules.scenes.casting import extra_cards


def checklist(session: Session, lang: str) -> list[str]:
    state, game = session.state, session.state.game
    words = wording_with_names(lang, game.package, names_in(lang, game.pack.names))
    scene, scene_text = state.scene, SceneText(game, state.scene, words)
    lines = [words.say("set-up-same-town" if state.story.verdicts else "set-up-town", gangs=state.seats)]
    lines += [*scene_text.town(), *scene_text.placing(state.seats), scene_text.deck()]
    for side in state.sides:
        extra = extra_cards(game, state.story, side.seat)
        if cards := scene.hand(side.seat) + extra:
            lines.append(words.say("set-up-hand", gang=side.gang.id, cards=cards, extra=extra))
    return [sentence(line) for line in lines]
