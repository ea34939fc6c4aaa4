advice-exact = These chances are exact, for perfect play from here on.
advice-estimate = These chances are estimates: each choice was tried in many imagined games, and the positions reached were judged by a model fitted to bots' play. A margin covers only the luck of those trials.
advice-rough = This hint is rough, and may be wrong: the full table for these rules is still being worked out.
advice-stays-rough = This hint is rough, and may be wrong: the full table for these rules could not be built and saved. Check that the cache folder has room and can be written to, then restart Lonetable.

review-start = At the start, good play had a chance of { $chance }.
review-faultless = No decision clearly cost anything.
review-play = Decisions gave away { $points } percentage { $points ->
        [one] point
       *[other] points
    } in all.
review-wrong-hints = Of that, { $points } came from following hints that were wrong.
review-unknown-hints = Of that, { $points } came right after hints. This older record doesn't say what they advised; if you followed them, they were wrong.
review-hint-rough = You followed a rough hint here, and the hint was wrong.
review-hint-full = You followed the hint here, and on a longer look the hint was wrong.
review-hint-unknown = You took a hint here. If it advised this, the hint was wrong.
review-lucky = { $others ->
        [1] Luck and the other players
       *[other] Luck
    } added { $points } { $points ->
        [one] point
       *[other] points
    }.
review-unlucky = { $others ->
        [1] Luck and the other players
       *[other] Luck
    } took away { $points } { $points ->
        [one] point
       *[other] points
    }.
review-partial = There was time to weigh { $weighed } of the { $decisions } decisions: those after which things went worst.
review-cost = −{ $points } { $points ->
        [one] point
       *[other] points
    }

dice-whose = { $player ->
        [0] { $dice }:
        [foes] Monsters, { $dice }:
       *[other] Player { $player }, { $dice }:
    }
dice-mean = { $count } { $count ->
        [one] roll
       *[other] rolls
    }, averaging { $mean } against a fair { $fair }.
dice-few = That is too few to judge.
dice-fair = Nothing odd: fair dice average from { $low } to { $high } in 19 games of 20.
dice-high = That is high: fair dice top { $high } in 1 game of 40.
dice-low = That is low: fair dice fall under { $low } in 1 game of 40.
dice-uneven = The average is usual, but fair dice fall so unevenly in under 1 game of 100.

error-no-adviser = { $game } has no "best" bot, so it has no hints or reviews.
error-table-not-saved = The table for hints could not be saved. Check that the cache folder has room and can be written to.
error-nothing-to-hint = There is no decision of yours to advise on now. Ask when you have a choice to make.
