"""Reasons to play again: the daily deal, the ladder, and what a finished game came to."""

from lonetable.advice.adviser import BEST
from lonetable.app.access import seated
from lonetable.app.application import Call
from lonetable.app.careers import Career
from lonetable.app.messages.play import Started
from lonetable.app.messages.progress import DailyPage, FinalScore, MastersResult, NextThing, RungMessage
from lonetable.app.playing import add_table
from lonetable.catalog import find_box
from lonetable.kit.box import Box
from lonetable.kit.ladder import ladder_presets
from lonetable.lab.experiment import changes
from lonetable.lab.labels import OptionLabels
from lonetable.packs.loading import load_game
from lonetable.table.daily import against_bots, daily_deal
from lonetable.table.table import Table

MOST_DAYS = 14


def career_in(call: Call, box: Box) -> Career:
    return Career(box, call.app.store.past_games())


def daily_page(call: Call, game: str, date: str) -> DailyPage:
    box = find_box(game)
    date, tries = daily_deal(box, date).date, career_in(call, box).first_tries()
    loaded = load_game(box.id, box.daily or {})
    return {
        "date": date,
        "rules": OptionLabels(loaded, call.lang).rules(changes(loaded)),
        "first": tries.get(date),
        "others": [tries[day] for day in sorted(tries, reverse=True) if day != date][:MOST_DAYS],
    }


def daily_table(box: Box, date: str, player: str, pauses: bool = False, asks_always: bool = False) -> Table:
    deal, game = daily_deal(box, date), load_game(box.id, box.daily or {})
    return Table.open(game, against_bots(game.seats, player), asks_always=asks_always, pauses=pauses, deal=deal)


def start_daily(call: Call, game: str, date: str) -> Started:
    saved = add_table(call, daily_table(find_box(game), date, "human", pauses=True))
    return {"id": saved.id, "tokens": saved.tokens}


def masters_result(call: Call, game: str, date: str) -> MastersResult:
    """Have the best bot play a daily deal. Like a person, it sees nothing ahead."""
    box = find_box(game)
    return call.app.jobs.call("reviews", play_as_master, box.id, daily_deal(box, date).date)


def play_as_master(game: str, date: str) -> MastersResult:
    table = daily_table(find_box(game), date, BEST)
    score, outcome = table.narrator("en").score(table.state, 0), table.state.outcome
    assert score is not None
    assert outcome is not None
    return {"points": score["total"], "has_won": 0 in outcome.winners}


def ladder(call: Call, game: str) -> list[RungMessage]:
    box = find_box(game)
    career, say = career_in(call, box), box.narrate(load_game(box.id, {}), call.lang).words.say
    highest, rungs = career.highest_rung(), zip(box.ladder, ladder_presets(box.ladder).items(), strict=True)
    return [
        {
            "preset": preset,
            "name": say(f"rung-{rung.id}"),
            "hint": say(
                f"rung-{rung.id}.hint", {name: abs(value) for name, value in options.items() if type(value) is int}
            ),
            "options": options,
            "is_open": number <= highest + 1,
            "won_by": sorted(
                {each.score.role[call.lang] for each in career.scored if each.has_won and each.rung == number}
            ),
        }
        for number, (rung, (preset, options)) in enumerate(rungs, start=1)
    ]


def final_score(call: Call, game_id: str, today: str = "") -> FinalScore | None:
    """Score a finished game for the seat that asks. A friend at the host's table gets the score alone."""
    with seated(call, game_id) as (saved, seat):
        table = saved.table
    return final_score_of(call, table, game_id, seat, today)


def final_score_of(call: Call, table: Table, game_id: str, seat: int, today: str = "") -> FinalScore | None:
    narrator, record = table.narrator(call.lang), table.record
    outcome, score = narrator.outcome(table.state), narrator.score(table.state, seat)
    if outcome is None or score is None:
        return None
    career = Career(table.box, call.app.store.past_games() if call.visitor.is_host else ())
    ids, date = [each.past.id for each in career.scored], record.deal.date if record.deal else ""
    own = career.scored[ids.index(game_id)] if game_id in ids else None
    earlier = [each for each in career.scored[: ids.index(game_id)] if each.setting == own.setting] if own else []
    is_first_try = bool(date) and career.first_tries().get(date, {"id": ""})["id"] == game_id
    is_marked = bool(record.hints or record.take_backs or record.is_adjusted)
    facts = {
        "has_won": seat in outcome["winners"],
        "points": score["total"],
        "is_marked": is_marked,
        "is_first": is_first_try,
    }
    say = narrator.words.say
    return {
        "score": score,
        "best": max((each.score.points for each in earlier), default=None),
        "to_beat": record.deal.to_beat if record.deal else None,
        "date": date,
        "is_first_try": is_first_try,
        "is_marked": is_marked,
        "lines": say("daily-lines", facts, game=say("game"), date=date).splitlines() if date else [],
        "next": next_thing(career, own.rung, today, call.lang) if own else None,
    }


def next_thing(career: Career, rung: int, today: str, lang: str) -> NextThing | None:
    """Offer today's deal if it is unplayed, and else the ladder. Someone on the ladder stays there."""
    box, number = career.box, career.highest_rung() + 1
    if (
        box.daily is not None
        and today
        and today not in career.first_tries()
        and not 0 < rung < number <= len(box.ladder)
    ):
        return {"kind": "daily", "number": 0, "name": ""}
    if number > len(box.ladder) or number == rung:  # "Play again" is that very rung
        return None
    name = box.narrate(load_game(box.id, {}), lang).words.say(f"rung-{box.ladder[number - 1].id}")
    return {"kind": "rung", "number": number, "name": name}
