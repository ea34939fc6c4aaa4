game = Dead Man's Hand
    .blurb = Two to four gangs, one dusty street, and a tape measure. A single gunfight, or a story in three scenes.
    .credit = After the miniatures game Dead Man's Hand by Great Escape Games. The cards, legends and towns here are our own, and this table is unofficial.

summary = { $title }: { $others } { $gangs ->
        [2] against
       *[other] and
    } { $last }, turn { $round }

## Options

option-good = The good side
    .help = The first seat's gang.
option-bad = The bad side
    .help = The second seat's gang.
option-factions = Gangs
    .help = Any two to four factions, one for each seat, in place of the good and the bad side. Only the single gunfight takes more than two.
option-scene = Scene
    .help = One scene by itself. With neither a scene nor a story, it is the gunfight.
option-story = Story
    .help = Several scenes on one town, as one game.
option-setup = Set-up
    .help = Who chooses the town, the gangs and their places.
choice-setup-manual = By the players
    .hint = Pick the town, build a gang and place it.
choice-setup-quick = Quick
    .hint = Ready gangs, placed for you.
option-town = Town
    .help = Fixes the town, which one side otherwise picks.
choice-town-new = A new town
option-points = Reputation
    .help = Each gang's limit, in place of the usual 21 or 15. The small scenes keep their own.
option-edge = The bad side's edge
    .help = Our own rule: so much more reputation for the second gang, or less. The small scenes keep their own.
option-victory = Victory
    .help = Who wins the gunfight once only one gang is left.
choice-victory-last = The last gang standing
choice-victory-points = Most reputation removed
option-bonus = Extra card
    .help = Who gets one more card in a story's later scenes.
choice-bonus-first = The first scene's winner
choice-bonus-previous = The last scene's winner
option-drunk = Drunk
    .help = In the jailbreak scenes the bad side starts drunk.
option-herd = Herd
    .help = Six cattle stand in the street in the street fight.
option-joker_first = Joker first
    .help = The joker acts before the ace, and not last. Accounts of the game differ.
option-reshuffle = Reshuffle every turn
    .help = Discards go back into the deck at each turn's end, unless the scene counts the cards. Accounts of the game differ.
option-solid_obstacles = Solid obstacles
    .help = Nobody crosses a low obstacle, and every fence gives cover.
option-old_scenes = Scenes of version 0.1
    .help = The rescue, the reckoning, the ambush and the showdown as they were. Games begun in that version keep them.
option-turn_limit = Turn limit
    .help = After this many turns, reputation removed decides.
option-good_gang = The good side's roster
    .help = Its models, instead of choosing them in play.
    .values = a list such as "boss dude dude:shotgun"
option-bad_gang = The bad side's roster
    .help = Its models, instead of choosing them in play.
    .values = a list such as "boss dude dude:shotgun"

preset-first-gunfight = First gunfight
    .hint = Four against four, in five minutes. Learn as you shoot.
preset-quick = High noon
    .hint = Two full gangs, already in the street.
preset-as-written = As written
    .hint = Pick the town, build your gang and place it.
preset-three-gangs = Three gangs
    .hint = Each against the other two, until one is left.
preset-jailbreak = Jailbreak
    .hint = A story: a quarrel, a street fight and a rescue.
preset-feud = Feud
    .hint = A story: a duel, its sequel and the final battle.
preset-stranger = Stranger
    .hint = A story: one against three, an ambush and a showdown.
preset-raid = Bank raid
    .hint = A story of our own: a warning, a stubborn safe and a getaway.

## Prompts

prompt-choose-town = { NAME($gang) }: pick a town, or deal a new one.
    .rule = table
prompt-choose-end = { NAME($gang) }: pick your { $gangs ->
        [2] end of the street
       *[other] edge of the table
    }.
    .rule = table
prompt-choose-gang = { NAME($gang) }: muster a gang of up to { $points } reputation.
    .tip = Reputation is what each model costs. A ready gang is a sound first choice.
    .rule = gangs
prompt-choose-road = { NAME($gang) }: which end is the road out of town?
    .tip = The enemy can leave the table only there, so pick the harder way.
    .rule = objectives
prompt-choose-smaller = { NAME($gang) }: how many models go into the smaller group?
    .tip = They are the last in your roster. The rest make the larger group.
    .rule = stories
prompt-choose-any-even = { NAME($gang) }: into how many even groups do you split?
    .tip = A group stands together. With as many groups as models, each stands where you like.
    .rule = stories
prompt-choose-place = { NAME($gang) }: place { $name }.
    .tip = A model within 2 cm behind cover is harder to hit. A pistol reaches 30 cm, and a move is 10.
    .rule = table
prompt-give-card = { NAME($gang) }: who gets the { $card_acc }?
    .tip = Cards set the order: an ace acts first, a 2 late. You give this one out, and the rest are dealt blind.
    .rule = turn
prompt-choose-preparation = { NAME($gang) }: change any initiative cards?
    .tip = A higher card acts sooner, but only a model that has not yet acted can interrupt. You may leave the cards as they are.
    .rule = turn
prompt-keep-either = Which card does { $name } keep?
    .rule = turn
prompt-choose-model = { NAME($gang) }: their cards are equal. Who goes first?
    .rule = turn
prompt-choose-plan = { $name } awaits your order.
    .tip = A model has three actions. They are declared together, and then done one by one, so an enemy may spoil the plan.
    .rule = turn
prompt-choose-move = { $name }: move up to { $cm } cm.
    .tip = Each move makes you harder to hit this turn, and so does standing close behind cover.
    .rule = moving
prompt-choose-target = { $name }: pick a target.
    .tip = A shot hits on 11 or more on a d20. Aiming and point blank help; cover, markers and a moving target hinder.
    .rule = shooting
reply-tip = { $may_interrupt ->
        [1] A model that has not acted may interrupt, to fire or to duck a shot. It then gives up its own activation.
       *[other] Some cards are played as an enemy moves or shoots. That costs no action, and you draw a card at the turn's end.
    }
prompt-reply-move = { NAME($gang) }: do you answer { $name }'s move?
    .tip = { reply-tip }
    .rule = interruptions
prompt-reply-charge = { $name } charges { $other_name }. Do you answer?
    .tip = The charged model loses its activation anyway, so its duck or quick shot costs nothing more.
    .rule = interruptions
prompt-reply-shot = { $name } is shooting at { $other_name }. Do you answer?
    .tip = { reply-tip }
    .rule = interruptions
prompt-choose-duck = { $name }: duck back up to { $cm } cm.
    .tip = This shot is still taken, but the move and any cover count against it. Out of sight is safest.
    .rule = interruptions
prompt-may-cancel = Cancel their card with your own { $card_acc }?
    .tip = Both cards are discarded and theirs does nothing. A side that used cards draws one at the turn's end.
    .rule = cards
prompt-choose-relief = { NAME($gang) }: remove a marker from one model.
    .tip = At each turn's end this gang removes one marker, best from the model nearest to going out.
    .rule = gangs
prompt-hit-or-stand = { NAME($gang) }: you have { $total }. Another card?
    .tip = The higher total shoots first, with the difference as its bonus. You may stand at 12 or more; over 21 you don't shoot.
    .rule = duel
prompt-may-appear = { NAME($gang) }: does your hidden man step out?
    .tip = He is placed where the scene allows, and acts this turn.
    .rule = objectives
prompt-may-call = { NAME($gang) }: discard a jack, queen, king or ace to call the rest?
    .tip = They act from the next turn. Left uncalled, they come later without a card.
    .rule = objectives
prompt-intermission = The scene is over. Go on when you are ready.
    .rule = stories
prompt-roll-shot = Roll a d20 for the shot at { $name }{ $needs ->
        [none] {""}
       *[other] : { $needs } or more hits
    }.
    .rule = shooting
prompt-roll-nerve = Roll a d10 for { $name }'s nerve: { $needs } or more holds.
    .rule = nerve
prompt-roll-brawl = Roll a d10 for { $name } in the brawl.
    .rule = brawls
prompt-name-card = { NAME($gang) }: draw a card { $to ->
        [model] for { $name }
        [hand] into your hand
       *[table] from your deck
    }, and name it.
prompt-name-lot = Draw lots, and name the result.

## Offers

ground = { $ground ->
        [indoors] in the { NAME($building) }
        [roof] up top
        [by-cover] by cover
       *[other] in the open
    }
shot-modifiers = { $parts_count ->
        [0] No modifiers.
       *[other] { $why }.
    }
offer-town = { $dealt ->
        [new] Deal a new town
        [same] Keep this town
        [yes] Town { $town }
       *[other] { NAME($town) }
    }
offer-end = { $gangs ->
        [2] The { NAME($subject) } end
       *[other] { NAME($subject) }
    }
offer-road = To the { NAME($subject) }
offer-split = { $count ->
        [one] { $count } model
       *[other] { $count } models
    }
offer-groups = { $count ->
        [one] { $count } group
       *[other] { $count } groups
    }
offer-gang = { $members }
    .hint = Reputation { $points }.
    .rule = gangs
offer-place = { $mounted ->
        [1] Mounted, at
       *[other] At
    } { $x }, { $y }: { ground }
offer-draw-card = { $card_name }
offer-give = Give it to { $name }
offer-swap = Swap your first card with { $name }'s
    .hint = The side without the initiative may do this once a turn.
    .rule = turn
offer-redraw = A second card for { $name }
    .hint = Keep either.
    .rule = gangs
offer-keep = Keep the { $card_name }
offer-trade = Give { $name } the { $card_name } from your hand
    .hint = Once a game. Its own card goes to your hand.
    .rule = gangs
offer-activate = { $name } goes first
offer-declare = { $actions }
    .rule = turn
offer-move = { $cm } cm { NAME($heading) }, { ground }
    .rule = moving
offer-charge = Charge { $other_name }
    .hint = A brawl follows, and both lose the rest of their activation.
    .rule = brawls
offer-climb = Climb { $up ->
        [1] up
       *[other] down
    }
    .rule = moving
offer-leave = Leave town
    .rule = objectives
offer-mount = Mount the horse
    .hint = Moves are 20 cm, but outdoors only. −1 to your shots and +1 to theirs.
    .rule = moving
offer-dismount = Dismount
    .rule = moving
offer-skip = Skip this action
offer-shoot = { $both ->
        [1] Both barrels at
       *[other] Shoot
    } { $other_name }
    .hint = { shot-modifiers }
    .rule = shooting
offer-quick = Quick shot by { $name }
    .hint = { shot-modifiers } It gives up its activation.
    .rule = interruptions
offer-duck = { $name } ducks back
    .hint = Move up to 10 cm. The shot is still taken, but harder. { $may_keep ->
        [1] It keeps its activation if it passes a nerve test.
       *[other] It gives up its activation.
    }
    .rule = interruptions
offer-play = Play { NAME($trick) }{ $other ->
        [0] {""}
       *[other] {" "}on { $other_name }
    }
    .hint = { $rules }
    .rule = cards
offer-cancel = Cancel it
    .hint = Discards your { NAME($trick) }.
    .rule = cards
offer-relieve = Remove a marker from { $name }
offer-hit = Another card
offer-stand = Stand
offer-appear = Step out
offer-call = Call the rest with the { $card_name }
    .rule = objectives
offer-continue = On to the next scene

## What the board explains

about-move = Up to 10 cm, or 20 on a horse; or charge, climb or mount. Each move is −1 to shots at this model.
    .rule = moving
about-aim = +1 on the next shot.
    .rule = shooting
about-shoot = A d20: 11 gives a marker, 15 a nerve test too, and 19 puts the target out. A second shot is at −1, a third at −2.
    .rule = shooting
about-reload = Loads an empty gun. A jammed one takes two reloads.
    .rule = shooting
about-recover = Removes one marker.
    .rule = nerve
about-free = Lets the prisoner out. Stand at the cell first.
    .rule = objectives
about-take = Picks up the loot. Stand within 5 cm of it first.
    .rule = objectives
about-brawl = Each rolls a d10, and the loser takes the difference in markers.
    .rule = brawls
name-flat = flat roof
name-balcony = balcony
name-stairs = stairs
name-horse = horse
piece-building = Walls block moves and sight. Doors let both through, and windows only sight. Close behind either is cover.
    .rule = table
piece-cover = Blocks a move, but not sight. Within 2 cm behind it is cover: −1 to be hit.
    .rule = table
piece-low = Crossed for free, but no model may stop on it. Within 2 cm behind it is cover: −1 to be hit.
    .rule = table
piece-fence = Crossed for free, but no model may stop on it. It gives no cover.
    .rule = table
piece-deck = Reached by the stairs. A model up here sees over low things, and the parapet is cover.
    .rule = table
piece-stairs = From within 2 cm, one move takes a model up or down.
    .rule = moving
piece-horse = From within 2 cm, one move mounts it. A rider moves 20 cm, outdoors only.
    .rule = moving

## Endings

warning-lost-free = The model can't be at the cell by then, so "open the cell" would be lost.
warning-lost-take = The model can't be at the loot by then, so "take the loot" would be lost.
warning-lost-shoot = No enemy can be in sight and in range by the first shot, so it would be lost.
winner = { $gang ->
        [none] A draw
       *[other] The { NAME($gang) } win
    }
the-end = The end.
outcome-wiped-out = No one left standing
    .text = { outcome-wiped-out }. { $ending }
outcome-big-nerve = A gang's nerve broke
    .text = { $gang ->
        [none] The last gangs lost half their models, failed the nerve test and ran.
       *[other] { $gangs ->
            [2] The { NAME($loser) } lost half their models, failed the nerve test and ran.
           *[other] Their last rivals failed the nerve test and ran.
        }
    } { $ending }
outcome-points = Decided by reputation
    .text = { outcome-points }. { $ending }
outcome-turn-limit = The sun goes down
    .text = { outcome-turn-limit }. { $ending }
outcome-deck-out = The cards ran out
    .text = { outcome-deck-out }. { $ending }
outcome-losses = Too many fell
    .text = { outcome-losses }. { $ending }
outcome-escaped = The prisoner got away
    .text = { outcome-escaped }. { $ending }
outcome-prisoner-out = The prisoner was stopped
    .text = { outcome-prisoner-out }. { $ending }
outcome-fell = The one who mattered fell
    .text = { outcome-fell }. { $ending }
outcome-got-away = They got away
    .text = { outcome-got-away }. { $ending }
outcome-carried-off = The loot is gone
    .text = { outcome-carried-off }. { $ending }
outcome-reached = They got through
    .text = { outcome-reached }. { $ending }
outcome-held = The building was held
    .text = { outcome-held }. { $ending }
outcome-lasted = Time ran out
    .text = { outcome-lasted }. { $ending }
outcome-shot-down = Shot down
    .text = { outcome-shot-down }. { $ending }
outcome-markers = Six rounds, and both still stand
    .text = { outcome-markers }. { $ending }
outcome-ran = The last one ran
    .text = { outcome-ran }. { $ending }
outcome-named = Settled at the table
    .text = { outcome-named }. { $ending }
outcome-scenes-won = Decided by scenes won
    .text = { outcome-scenes-won }. { $ending }
