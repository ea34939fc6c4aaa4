odds-exact = With best play you survive { $chance } of such fights. This is exact.
odds-estimate = This fight is too large to work out exactly. Played by rules of thumb { $fights ->
        [one] { $fights } time
       *[other] { $fights } times
    }, it was survived in { $chance } (95% interval: { $low } to { $high }). Best play does no worse.
odds-shot = A shot
    .miss = A miss: { $chance }
    .one_marker = One marker: { $chance }
    .two_markers = Two markers: { $chance }
    .out = Out of action: { $chance }

error-odds-other-game = There are no odds to ask for in { $game }. Choose dead-and-alive or dead-mans-hand.
error-odds-other-flag = { $flag } means nothing in { $game }. Choose from: { $flags }.
error-odds-missing-flag = { $flag } is missing. Give it, with a whole number from { $low } to { $high }.
error-odds-too-many = There can be { $most } weapons and { $most } companions at most. Leave some out.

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
