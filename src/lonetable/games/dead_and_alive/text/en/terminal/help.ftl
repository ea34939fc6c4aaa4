### This game's part of `--help`. Each text fills { $games } in the message of the same name in cli/text.

help-flag-count = 10,000 of dead-and-alive
help-solve = Dead & Alive
    .usage = dead-and-alive
    .more = It is exact without survivors and Molotovs.
help-odds =
    .more = In dead-and-alive, the chance to survive a fight under best play.

## The flags of `odds`

help-odds-zombies = How many zombies attack.
    .value = N
help-odds-enemy = Their kind, in a pack that has several.
    .value = ID
help-odds-lives = The hero's lives. By default, those that a game starts with.
    .value = N
help-odds-weapon = A weapon or armour in the hero's bag. Repeat it for each.
    .value = ID
help-odds-companion = A companion, and perhaps their weapon. Repeat it for each.
    .value = N[:ID]
