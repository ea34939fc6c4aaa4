## Hints

hint = Hint
hints = Hints
hints-help = Let the H key and the button show the best choice. Each hint is marked in the game’s record.
hints-title = Switch hints on?
hints-text = A hint shows the best choice, your chance to win and the reason. You get one only when you ask, and each is marked in the game’s record.
hints-on = Switch on
hints-used =
    { $count ->
        [one] { $count } hint taken.
       *[other] { $count } hints taken.
    }
hint-waiting = Weighing the choices
hint-best = The best choice
hint-chance = Chance to win the game
hint-outranked = These are estimates, so the advised choice need not show the highest one.
hint-same = about the same
hint-margin = An estimate, give or take { $margin }%
chance-to-win = Chance to win
method-exact = Exact chances
method-estimated = How these chances are estimated

## Figures

percent =
    { $exact ->
        [1] { $value }%
       *[other] ≈{ $value }%
    }
points =
    { $exact ->
        [1] { $sign }{ $value } pts
       *[other] ≈ { $sign }{ $value } pts
    }

## Review

review = Review
review-working = Going through the game
review-working-text = Each decision is weighed against the other choices that there were.
review-log-scale = Each line is ten times the one below.
review-luck = Luck
review-luck-and-others = Luck and other players
review-points-key = Pts are percentage points of the chance to win: from 50% to 40% is −10.
review-decisions = Decisions
review-mistakes = The costliest decisions
review-made = Played
review-better = Better
review-better-was = Better: { $label }
review-swings = Turns of luck
review-dice = Were the dice fair?
review-dice-key = The bars are this game’s rolls; the notches are what fair dice give on average.
review-face =
    { $count ->
        [one] { $roll } came up once
       *[other] { $roll } came up { $count } times
    }
review-retry = Try again from here
review-to-board = The board
review-to-report = The report
