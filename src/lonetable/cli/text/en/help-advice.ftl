help-solve = Work out the best possible chance to win Dead & Alive.
    .usage = lonetable solve dead-and-alive [OPTIONS]
    .more = It is exact without survivors and Molotovs. The first run for a set of rules builds a table, and keeps it.
    .examples =
        lonetable solve dead-and-alive --set survivors=false --set molotovs=false
        lonetable solve dead-and-alive --set character=swat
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
