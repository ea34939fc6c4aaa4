error-odds-other-game = There are no odds to ask for in { $game }. Choose from: { $games }.
error-odds-other-flag = { $flag } means nothing in { $game }. Choose from: { $flags }.
error-odds-missing-flag = { $flag } is missing. Give it, with a whole number from { $low } to { $high }.
error-odds-missing-choice = { $flag } is missing. Choose from: { $choices }.
error-odds-other-question = { $flag } does not go with { $subject }. Leave one of them out.
