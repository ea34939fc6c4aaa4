### This game's part of `--help`. Each text fills { $games } in the message of the same name in cli/text.

help-flag-count = 200 of dead-mans-hand
help-odds =
    .more = In dead-mans-hand, a shot's results, or taking a card against standing in the duel.

## The flags of `odds`

help-odds-modifier = All that is added to the d20: 0 by default.
    .value = N
help-odds-nerve = The target's nerve.
    .value = N
help-odds-markers = The target's markers: 0 by default.
    .value = N
help-odds-hits = The target's hits.
    .value = N
help-odds-hand = Your cards in the duel, with the face-down one, such as 10,A.
    .value = CARDS
help-odds-shown = The other duellist's face-up cards.
    .value = CARDS
help-odds-stood = The other duellist has stood.
