help-odds = Tell the chances of a fight, a threat, a shot or a duel.
    .usage = lonetable odds GAME [OPTIONS]
    .more = { $games }
    .examples = { $games }
help-solve = Work out the best possible chance to win { $games }.
    .usage = lonetable solve { $games } [OPTIONS]
    .more = { $games } The first run for a set of rules builds a table, and keeps it.
    .examples = { $games }
help-solve-count = Where the answer is not exact, how many games test it: { $default } by default.
    .value = N
help-review = Show how a game was won or lost: by choice or by luck.
    .usage = lonetable review FILE|ID|last [OPTIONS]
    .examples =
        lonetable review last
        lonetable review game.json --from 31 --save again.json
help-review-player = Whose game to review. By default, the first person's.
    .value = N
help-review-step = Instead of a review, try again from this step, with new dice.
    .value = STEP
help-review-save = The file for that new game.
    .value = FILE
