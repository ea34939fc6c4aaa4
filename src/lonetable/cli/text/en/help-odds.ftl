help-odds = Tell the chances of a fight or a shot.
    .usage = lonetable odds GAME [OPTIONS]
    .more = In dead-and-alive, the chance to survive a fight under best play. In dead-mans-hand, a shot's results.
    .examples =
        lonetable odds dead-and-alive --zombies 3 --lives 10 --weapon axe --companion 5:pistol
        lonetable odds dead-mans-hand --modifier 2 --nerve 4 --markers 1 --hits 4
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
