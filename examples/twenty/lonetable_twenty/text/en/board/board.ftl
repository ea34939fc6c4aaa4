# The page has one list of messages, so each name here starts with the game's id.
twenty-banked = Banked
twenty-at-stake = At stake
twenty-turns-left = Turns left
twenty-goal = Goal: { $goal }
twenty-log = Story
