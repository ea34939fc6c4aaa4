### The page of a player's own results.

results = Your results
results-none = Play a game, and your wins and rolls will be counted here.
results-key-rate = How often you have won
results-key-span = Where that may settle with more games
results-key-odds = A seasoned player, by the same rules
results-unfinished = No game counts yet.
results-own-pack = Your own pack
results-people = With people
results-helped = with hints or take-backs: { $count }
results-score = Won { $wins } of { $games }
results-odds = a seasoned player wins { $chance }
results-left-out = Games left out, as corrected by hand or fought out at one screen: { $count }.
results-side =
    { $side ->
        [you] Your rolls
        [real] Your own dice
        [friends] Friends
        [bots] Bots
       *[foes] Monsters and chance
    }
results-rolls =
    { $count ->
        [one] { $count } roll
       *[other] { $count } rolls
    }, averaging { $mean }. Fair dice nearly always average between { $low } and { $high }.
results-verdict =
    { $verdict ->
        [high] That is high.
        [low] That is low.
        [uneven] They fell unevenly, though.
        [fair] Nothing odd.
       *[other] Too few to judge.
    }
results-repeats = Games left out, as tried again or imported twice: { $count }. Only a game's first ending counts.
