"""Reads what the page asks of the lab into experiments."""

from typing import Any

from lonetable.app.messages.lab import Question, Rival
from lonetable.catalog import find_box
from lonetable.core.game import Game
from lonetable.lab.batches import Plan
from lonetable.lab.compare import Comparison, Side, check_side_count
from lonetable.lab.experiment import Experiment, changes
from lonetable.lab.labels import OptionLabels
from lonetable.lab.simulate import Simulation
from lonetable.lab.survey import CardSurvey
from lonetable.lab.tune import Tuning
from lonetable.packs.loading import load_game, load_with_pack


def experiment_for(question: Question, lang: str) -> Experiment:
    game, bots, seed = load(question, question.options), question.bots, question.seed
    if question.kind == "tune":
        return Tuning(game, question.vary, question.target, bots, seed, question.games, seat=question.seat)
    if question.kind == "cards":
        return CardSurvey(game, bots, seed, question.games)
    games = question.games or find_box(game.id).usual_games
    return Simulation(game, bots, seed, games) if question.kind == "simulate" else comparison(question, games, lang)


def load(question: Question, options: dict[str, Any]) -> Game:
    return load_game(question.game, options, files_allowed=False)


def comparison(question: Question, count: int, lang: str) -> Comparison:
    """Compare the rivals with the question's own rules, which come last. What all share is left out of their names."""
    rivals = [*question.against, Rival(options=question.options, bots=question.bots)]
    check_side_count(len(rivals))
    games = [load(question, rival.options) for rival in rivals]
    bots = [Plan.of(game, rival.bots, question.seed).bots for game, rival in zip(games, rivals, strict=True)]
    shared = {
        name: value
        for name, value in changes(games[0]).items()
        if all(game.options.get(name) == value for game in games)
    }
    has_one_pack, sides = all(game.pack_data == games[0].pack_data for game in games), []
    for rival, game, seated in zip(rivals, games, bots, strict=True):
        labels = OptionLabels(game, lang)
        own = {name: value for name, value in changes(game).items() if name not in shared}
        name = rival.name or labels.rules(own or house_rules(labels, shared), with_pack=not has_one_pack)
        sides.append(Side(f"{name} · {labels.bots(seated)}" if len(set(bots)) > 1 else name, game, seated))
    base = load_with_pack(question.game, shared, games[-1].pack_data)
    return Comparison(base, sides, question.seed, count, seat=question.seat)


def house_rules(labels: OptionLabels, options: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if labels.options[name].house_rule}
