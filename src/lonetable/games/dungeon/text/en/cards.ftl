# The pieces from which a card's rules text is put together.

name-melee = Melee
name-magic = Magic
name-speed = Speed
name-north = north
name-east = east
name-south = south
name-west = west

kind-hero = Hero
    .rule = turn
kind-entrance = Entrance
    .rule = goal
kind-passage = Passage
    .rule = entering
kind-room = Room
    .rule = entering
kind-quest = Quest
    .rule = quests
kind-monster = Monster
    .rule = fights
kind-trap = Trap
    .rule = entering
kind-curse = Curse
    .rule = entering
kind-shift = Shift
    .rule = boss
kind-warp = Warp
    .rule = boss
kind-treasure = Treasure
    .rule = gear
kind-consumable = Consumable
    .rule = gear
kind-boon = Boon
    .rule = gear
kind-attachment = Attachment
    .rule = entering
kind-rule = House rule

figures-hero = Melee { $melee }, Magic { $magic }, Speed { $speed } by level. Carries { $treasures ->
        [one] { $treasures } treasure
       *[other] { $treasures } treasures
    } and { $boons ->
        [one] { $boons } boon
       *[other] { $boons } boons
    }.
figures-monster = { breed-name }, life { $life }
figures-location = Glory { $glory }, peril { $peril }.
figures-gear = Costs { $price } glory.

card-lasts = Lasts { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }, this one included.
card-consumable = { $lasting ->
        [all] Nothing uses it up.
        [some] Discarded after one use.
       *[none] Works once.
    }
card-charges = { $charges ->
        [one] Works { $charges } time
       *[other] Works { $charges } times
    }{ $of ->
        [hero] {" "}in a game.
        [rule] {" "}in a game for each hero.
       *[other] , and is then discarded.
    }
card-category = { category-name }: you may hold only one.
card-terrain = { terrain-name }.
card-attaches = { $to_monster ->
        [1] Lies on a monster.
       *[other] Lies on a location.
    }
card-choice = choose: { $first }; or { $second }
card-fork-test = roll { $target } or more{ $score ->
        [none] {""}
       *[other] {" "}with { NAME($score) }
    }
card-if-passed = If you pass: { $effects }
card-if-failed = If you fail: { $effects }
category-name = { $name }
terrain-name = { $name }
card-never = This never happens.
card-idle = { $effect } (no effect)
card-double = It has your own printed Melee and Magic.
card-threat = { $score ->
        [none] Roll { $target } or more.
       *[other] Roll { $target } or more with { NAME($score) }.
    }
card-failure = If you fail: { $effects }.
card-hazard-fight = On entering, fight the { NAME($monster) }.
card-hazard-trap = A trap at the way in. { $threat }
card-hazard-pit = A pit to fall into and climb out of. { $threat }
card-where = { $rooms ->
        [1] { NAME($first) }
       *[other] { NAME($first) } and { NAME($second) }
    }
card-slay = { NAME($first) }: slay the { NAME($monster) }.
card-escort = Escort from the { NAME($first) } to the { NAME($second) }.{ $life ->
        [0] {""}
       *[other] {" "}The escort has { $life } life.
    }
card-search = { card-where }: search. { $threat }
card-test = { card-where }. { $threat }
card-sacrifice = { card-where }: give up { $cost }.
card-reward = Reward: { $effects }.
card-once = once a turn
card-pay = paying { $cost }
card-this-turn = { $effects } this turn

cost-life = { $amount } life
cost-glory = { $amount } glory
cost-peril = { $amount } peril
cost-points = { $amount ->
        [one] { $amount } action point
       *[other] { $amount } action points
    }
cost-treasures = a treasure

## Triggers. `$of` is the kind of card.

trigger-always = { $of ->
        [monster] while you fight it
        [quest] while you lead it
        [consumable] while you hold it
        [room] here
        [passage] here
        [entrance] here
        [on-monster] while you fight its monster
        [on-location] where it lies
       *[other] {""}
    }
trigger-use = use
trigger-gain = when you get this
trigger-turn = as your turn starts
trigger-enter = { $of ->
        [room] on entering
        [passage] on entering
        [entrance] on entering
       *[other] on entering a location
    }
trigger-arrive = { $of ->
        [room] when you come here in any way
        [passage] when you come here in any way
        [entrance] when you come here in any way
       *[other] when you come to a location in any way
    }
trigger-miss = when your roll would fail, if you wish
trigger-quiet = when the peril roll brings nothing
trigger-fight = as a fight starts
trigger-hit = { $of ->
        [monster] when you wound it
       *[other] when you wound a monster
    }
trigger-hurt = { $of ->
        [monster] when it wounds you
       *[other] when a monster wounds you
    }
trigger-tie = on a tie in a fight
trigger-kill = { $of ->
        [monster] when you slay it
       *[other] when you slay a monster
    }
trigger-retreat = when you retreat
trigger-pass = when you pass a threat
trigger-fail = when you fail a threat
trigger-quest = when you finish a quest
trigger-dying = { $saves ->
        [1] when you would die
       *[other] as you die
    }

## Conditions

condition-measure = { $measure ->
        [level] at level { $limit }
        [round] in round { $limit }
        [die] if your die shows { $limit }
        [foe-die] if the monster's die shows { $limit }
        [points] with { $limit ->
            [one] { $limit } action point
           *[other] { $limit } action points
        }
        [treasures] with { $limit ->
            [one] { $limit } treasure
           *[other] { $limit } treasures
        }
       *[other] with { $limit } { $measure }
    } or { $floor ->
        [1] more
       *[other] less
    }
condition-face = if { $measure ->
        [die] your
       *[other] the monster's
    } die shows { $limit }
condition-every = { $negated ->
        [1] unless
       *[other] if
    } the round's number is a multiple of { $number }
condition-using = { $negated ->
        [1] unless
       *[other] if
    } the roll is in { NAME($name) }
condition-in = { $negated ->
        [1] except on
       *[other] on
    } { $name } terrain
condition-with = { $negated ->
        [1] unless
       *[other] if
    } you hold { $name ->
        [armour] armour
        [boots] boots
        [amulet] an amulet
       *[other] a { $name }
    }
condition-vs = { $negated ->
        [1] except against
       *[other] against
    } { $name ->
        [undead] the undead
       *[other] { $name }s
    }
condition-fighting = { $negated ->
        [1] outside a fight
       *[other] in a fight
    }
condition-attacking = { $negated ->
        [1] unless you attack
       *[other] when you attack
    }
condition-defending = { $negated ->
        [1] unless you defend
       *[other] when you defend
    }
condition-foe-wounded = { $negated ->
        [1] unless
       *[other] if
    } the monster is wounded
condition-wounded = { $negated ->
        [1] unless
       *[other] if
    } you are wounded
condition-cursed = { $negated ->
        [1] unless
       *[other] if
    } you are cursed
condition-escorting = { $negated ->
        [1] unless
       *[other] if
    } you lead an escort
condition-warded = { $negated ->
        [1] where there is no ward
       *[other] at a ward
    }
condition-in-room = { $negated ->
        [1] outside rooms
       *[other] in a room
    }
condition-in-passage = { $negated ->
        [1] outside passages
       *[other] in a passage
    }
condition-at-entrance = { $negated ->
        [1] unless
       *[other] if
    } you are on the Entrance

## Effects

effect-melee = { $signed } Melee
    .yours = { $signed } to your Melee
effect-magic = { $signed } Magic
    .yours = { $signed } to your Magic
effect-speed = { $signed } Speed
    .yours = { $signed } to your Speed
effect-locks = { $signed } against locks
effect-traps = { $signed } against traps
effect-pits = { $signed } against pits
effect-quests = { $signed } to quest rolls
effect-danger = { $signed } danger
effect-damage = your blows deal { $amount } { $up ->
        [1] more
       *[other] less, but at least 1
    }
effect-harm = monsters' blows deal { $amount } { $up ->
        [1] more
       *[other] less, but at least 1
    }
effect-price = the shop is { $amount } glory { $up ->
        [1] dearer
       *[other] cheaper, down to 1
    }
effect-bounty = { $signed } glory for each encounter won
effect-no-retreat = you can't retreat
effect-glory = { $signed } glory
effect-peril = { $signed } peril
effect-points = { $signed } { $amount ->
        [one] action point
       *[other] action points
    }
effect-wards = { $signed } { $amount ->
        [one] ward
       *[other] wards
    }
effect-heal = heal { $amount }
    .yours = you heal { $amount }
effect-wound = take { $amount ->
        [one] { $amount } wound
       *[other] { $amount } wounds
    }
effect-strike = deal the monster { $amount ->
        [one] { $amount } wound
       *[other] { $amount } wounds
    }
effect-mend = the monster heals { $amount }
effect-escort-wound = the escort loses { $amount } life
effect-banish = discard the encounter's monster, for no reward
effect-cleanse = lift your curses
effect-loot = draw a free glory card
effect-lose-treasure = lose your cheapest treasure
effect-restock = change all the shop's cards
effect-discard = discard this card
effect-recall = go straight to the Entrance
effect-warp-any = you are swept to a random location
effect-warp-room = you are swept to a random room
effect-warp-passage = you are swept to a random passage
effect-shift-turn = a random location turns round
effect-shift-move = a random location moves to another door
effect-shift-swap = your location changes places with a random one
effect-treasure-slots = carry { $amount } { $up ->
        [1] more
       *[other] fewer
    } { $amount ->
        [one] treasure
       *[other] treasures
    }
effect-boon-slots = have { $amount } { $up ->
        [1] more
       *[other] fewer
    } { $amount ->
        [one] boon
       *[other] boons
    }
effect-foe-melee = the monster gets { $signed } Melee
effect-foe-magic = the monster gets { $signed } Magic
effect-foe-speed = the monster gets { $signed } Speed
effect-foe-life = the monster gets { $signed } life
effect-mend-waiting = each monster that nobody is fighting heals { $amount }
effect-prevent = prevent your next { $amount ->
        [one] wound
       *[other] { $amount } wounds
    } this turn
effect-reroll = roll your die again
effect-set-ward = set one of your wards here
effect-lift-ward = take back the ward that lies here
effect-portal = go straight to the { NAME($card) }, if it is on the map
effect-attach = lay “{ NAME($card) }” on { $to_monster ->
        [1] the monster
       *[other] this location
    }
effect-detach = discard the cards that lie on this location and its monster
