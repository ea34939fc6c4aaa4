name-boss = boss
name-gunhand = gunhand
name-dude = dude
name-citizen = citizen
name-pistol = pistol
name-rifle = rifle
name-repeater = repeater
name-shotgun = shotgun
name-north = north
name-south = south
name-east = east
name-west = west
name-north-east = north-east
name-north-west = north-west
name-south-east = south-east
name-south-west = south-west

card-name = { $card ->
        [cjoker] joker
        [cj] jack
        [cq] queen
        [ck] king
        [ca] ace
       *[other] { $number }
    }
card-acc = { card-name }
special-steadied = +1 nerve in sight of their boss.
special-relief = At each turn's end they remove one marker from a model.
special-second-card = A model within 20 cm of the boss may draw a second initiative card and keep either.
special-grit = Once a turn, a nerve test that would remove a model is a plain 3+.
special-shifty = Once a turn, a model that ducks back keeps its card if it passes a nerve test.
special-trade = Once a game they may swap a hand card with an initiative card.
special-reckless = They may fire into a brawl: an even card hits the target's opponent.
special-one-use = The two rules that work once a turn share that one use.
special-spare = Carries a spare pistol.
special-rank = { $rank }: { $rule }
special-none = They have no special rules.
weapon-limit = { NAME($weapon) } ({ $most } a gang)

rank-boss = Leads the gang. Anyone but a boss shoots at a boss at −1.
    .rule = gangs
rank-gunhand = The best shot in the gang. There is one at most.
    .rule = gangs
rank-dude = An ordinary member. A full gang has two or more.
    .rule = gangs
rank-citizen = Cheap, and soon out of the fight.
    .rule = gangs
weapon-pistol = 3 shots a turn. { $point_blank } within { $point_blank_cm } cm, even to { $close_cm } cm, { $long_range } to { $long_cm } cm.
    .rule = shooting
weapon-rifle = 1 shot a turn, which may be aimed twice. Even to { $close_cm } cm, { $long_range } beyond.
    .rule = shooting
weapon-repeater = 2 shots a turn. Even to { $close_cm } cm, { $long_range } beyond.
    .rule = shooting
weapon-shotgun = 2 shots a turn, which empty it, and no aiming. { $point_blank } within { $point_blank_cm } cm, or { $both_barrels } with both barrels; even to { $close_cm } cm.
    .rule = shooting

knack-quick-draw = Quick shots get { $quick_draw }, and always come first.
knack-marksman = No penalty for long range.
knack-brawler = { $brawler } in a brawl.
knack-fleet = A move on foot is { $fleet_cm } cm.
knack-fanning = No penalty for a second or third shot.
knack-lucky = A natural 1 does not empty the gun.
knack-slippery = Is shot at with { $slippery }.
knack-tough = Markers do not lower shots, nerve or brawls.

## A card's text is made from its moment and its effect.

moment-activation = Before your model declares:
moment-enemy-move = When an enemy moves:
moment-enemy-shot = When an enemy shoots:
effect-extra-move = it makes an extra move.
effect-recover = it removes { $amount ->
        [one] { $amount } marker
       *[other] { $amount } markers
    }.
effect-rally = it and each friend within 20 cm remove { $amount ->
        [one] { $amount } marker
       *[other] { $amount } markers
    }.
effect-sharpen = its shots get +{ $amount } in this activation.
effect-pierce = its shots get +{ $amount } and ignore cover in this activation.
effect-wrestle = it gets +{ $amount } in brawls this turn.
effect-draw = draw { $amount ->
        [one] { $amount } card
       *[other] { $amount } cards
    }.
effect-townsman = a townsman shoots at +{ $amount } at any enemy who is outdoors and not in a brawl.
effect-scare = an enemy in its sight within 30 cm takes { $amount ->
        [one] { $amount } marker
       *[other] { $amount } markers
    } and a nerve test.
effect-dynamite = an enemy in its sight within 20 cm, and anyone within 5 cm of that one, is shot at with +{ $amount }.
effect-hurry = a friend who has not acted goes next.
effect-delay = an enemy who has not acted goes after everyone else.
effect-trip = the move is lost.
effect-halt = the move is lost, and so are its other actions.
effect-bite = it takes { $amount ->
        [one] { $amount } marker
       *[other] { $amount } markers
    }.
effect-spoil = it loses its aim, and the shot gets −{ $amount }.
effect-misfire = the shot is lost and the gun is empty.
effect-jam = the shot is lost and the gun jams, which takes two reloads.

modifier-skill = skill
modifier-both-barrels = both barrels
modifier-point-blank = point blank
modifier-long-range = long range
modifier-aim = aim
modifier-repeat = not the first shot
modifier-quick-draw = quick draw
modifier-running = on the run
modifier-riding = from the saddle
modifier-markers = markers
modifier-target-moved = target moved
modifier-cover = cover
modifier-in-the-way = someone in the way
modifier-boss = a boss
modifier-target-riding = target on a horse
modifier-slippery = slippery
modifier-card = card
modifier-spoiled = enemy's card
modifier-lead = lead
modifier-bust = against a bust
modifier-blackjack = blackjack

action-move = move
action-aim = aim
action-shoot = shoot
action-reload = reload
action-recover = recover
action-free = open the cell
action-take = take the loot
action-brawl = brawl
