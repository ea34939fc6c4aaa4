### This game's part of `--help`. Each text fills { $games } in the message of the same name in cli/text.

help-flag-count = 2,000 of dungeon
help-odds =
    .more = In dungeon, a fight to its end, a threat or an encounter.

## The flags of `odds`

help-odds-monster = A monster to fight to the end.
    .value = ID
help-odds-threat = A trap, a quest or a location whose threat is tried.
    .value = ID
help-odds-encounter = A location to enter.
    .value = ID
help-odds-hero = The hero.
    .value = ID
help-odds-level = The hero's level: 1 by default.
    .value = N
help-odds-wounds = The hero's wounds: 0 by default.
    .value = N
help-odds-item = A treasure, boon or curse that the hero holds. Repeat it for each.
    .value = ID
help-odds-glory = The hero's glory: 1 by default.
    .value = N
help-odds-peril = The hero's peril: 1 by default.
    .value = N
help-odds-points = Action points for the fight. By default, Speed less 1.
    .value = N
help-odds-monster-wounds = The monster's wounds: 0 by default.
    .value = N
help-odds-at = The location of the fight or the threat, whose rules then count.
    .value = ID
