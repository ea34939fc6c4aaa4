help-simulate = Let bots play many games, and count how they end.
    .usage = lonetable simulate GAME [OPTIONS]
    .more = Ctrl-C prints what is known so far.
    .examples = { $games }
help-compare = Set rules, characters, gangs or bots side by side.
    .usage = lonetable compare GAME SIDE... [OPTIONS]
    .more = A side is a preset, settings such as lives=20 or bot=best, or both in quotes. Each is compared with the first.
    .examples = { $games }
help-tune = Find the smallest change of the rules that gives a win rate.
    .usage = lonetable tune GAME --target RATE --vary OPTION=VALUES [OPTIONS]
    .more = The answer is confirmed on fresh games. If the target is out of reach, it gives the nearest.
    .examples = { $games }

help-flag-bots = A bot's name, or MODULE:FUNCTION for your own. Once for all seats, or once for each. By default, steady.
    .value = NAME
help-flag-count = How many games to play. By default { $games }.
    .value = N
help-tune-count = The most games for one rule set. As many fresh ones confirm the answer.
    .value = N
help-flag-precision = Play until the 95% interval is no wider than this, from end to end: 0.02 is ±1 point.
    .value = WIDTH
help-flag-cards = Judge each card of the pack: too strong, too weak or never used. --games is then for each card.
help-flag-target = The win rate to aim for, such as 0.5 or 50%.
    .value = RATE
help-flag-within = How near is near enough: 0.015 by default, and less near 0 and 1.
    .value = RATE
help-flag-vary = Values to try: lives=10..40, lives=10..40:5, kill_on=4,5,6, or an option's name for all its values.
    .value = OPTION=VALUES
help-flag-player = Whose wins count: the first player's by default.
    .value = N
help-tune-save = Keep the answer as a preset of this name.
    .value = NAME
help-flag-jobs = How many processes play: one for each core by default. The result is the same for any number.
    .value = N
help-flag-scheduler = Play on the Dask cluster at this address.
    .value = ADDRESS
help-flag-report = Also write a page with charts.
    .value = FILE.html
help-flag-as_csv = Print the result as CSV, and nothing else.
