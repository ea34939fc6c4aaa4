help-odds = Tell the chances of a fight, a threat, a shot or a duel.
    .usage = lonetable odds GAME [OPTIONS]
    .more = In dead-and-alive, the chance to survive a fight under best play. In dungeon, a fight to its end, a threat or an encounter. In dead-mans-hand, a shot's results, or taking a card against standing in the duel.
    .examples =
        lonetable odds dead-and-alive --zombies 3 --lives 10 --weapon axe --companion 5:pistol
        lonetable odds dungeon --hero diver --monster gargoyle --wounds 2 --item boat-hook
        lonetable odds dungeon --hero diver --encounter crypt --peril 3
        lonetable odds dead-mans-hand --modifier 2 --nerve 4 --markers 1 --hits 4
        lonetable odds dead-mans-hand --hand 10,6 --shown 9
help-odds-zombies = How many zombies attack.
    .value = N
help-odds-lives = The hero's lives. By default, those that a game starts with.
    .value = N
help-odds-weapon = A weapon in the hero's bag. Repeat it for each.
    .value = ID
help-odds-companion = A companion, and perhaps their weapon. Repeat it for each.
    .value = N[:ID]
help-odds-modifier = All that is added to the d20: 0 by default.
    .value = N
help-odds-nerve = The target's nerve.
    .value = N
help-odds-markers = The target's markers: 0 by default.
    .value = N
help-odds-hits = The target's hits.
    .value = N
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
help-odds-monster_wounds = The monster's wounds: 0 by default.
    .value = N
help-odds-at = The location of the fight or the threat, whose rules then count.
    .value = ID
help-odds-hand = Your cards in the duel, with the face-down one, such as 10,A.
    .value = CARDS
help-odds-shown = The other duellist's face-up cards.
    .value = CARDS
help-odds-stood = The other duellist has stood.
