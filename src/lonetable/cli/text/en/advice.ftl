solve-building = Building the table
solve-figure = { NUMBER($value, maximumFractionDigits: 12) }%
solve-exact = Best play wins { $chance } of games. This is exact.
solve-estimate =
    By the solver's table, best play wins about { $chance } of games. These rules are too wide for an exact answer.
    Playing by that table won { $rate } of { $games } (95% interval: { $low } to { $high }).

hint-first = Hints are marked in the record.
    .ask = Show one?
hint-best = Best: { $choice }. { $reason }
hint-chances = Chance to win the game: { $chances }.
hint-outranked = These are estimates, so the advised choice need not show the highest one.

review-working = Reviewing
review-chart = The chance to win, step by step
review-verdict = Luck and play
review-mistakes = The costliest decisions
review-swings = The turns of luck
review-dice = The dice
review-step = Step { $step }.
review-made = Chosen: { $label } ({ $figure })
review-better = Better: { $label } ({ $figure })
review-retry = Try again from there: lonetable review { $name } --from { $step } --save again.json
retry-saved = The game is set out again. Play it: lonetable play --resume { $file }

error-solve-other-game = Only { $games } can be solved. For { $game }, measure the best bot: lonetable simulate { $game } --bot { $bot }
error-no-record-to-review = Name the game to review: a record's file, a saved game's id, or "last".
error-retry-needs-file = --from and --save go together: the step to try again from, and the file for the new game.
