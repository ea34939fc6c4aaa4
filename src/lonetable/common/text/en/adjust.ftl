event-adjusted = Adjusted by hand. { $change }
offer-adjust = { $change }
manual-line = Done by hand: { $text }
manual-pointer = Use “Adjust” to carry it out.

error-adjust-nothing = There is nothing to adjust now. Play on, and try again once the game is under way.
error-adjust-not-now = Some things can't be adjusted in the middle of this step. Finish it first.
error-adjust-what = After "adjust", say what to correct: { $choices }.
error-adjust-whose = After "adjust { $what }", say whose: { $choices }.
error-adjust-figure = "{ $head }" takes a whole number from { $low } to { $high }, or a change within that such as +1, and not "{ $value }".
error-adjust-choice = "{ $head }" can't take "{ $value }" now. It takes one of: { $choices }.
error-adjust-no-choice = "{ $head }" has nothing to choose from now.
error-adjust-point = "{ $value }" is not a point. Write it as in "{ $head } { $example }".
error-adjust-same = "{ $head } { $value }" would change nothing. Give another value.
