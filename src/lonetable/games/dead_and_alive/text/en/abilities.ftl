# What a pack adds to the game as written: the pieces of its rules text, and its part of the log.

## Triggers. `$of` is what has the ability.

trigger-always = { $of ->
        [weapon] with this weapon
        [enemy] against it
        [rule] for everyone
       *[other] for you
    }
trigger-start = as the game starts
trigger-enter = on entering a building
trigger-find = when you find a thing in a building
trigger-fight = as a fight starts
trigger-kill = { $of ->
        [weapon] after a kill with this weapon
        [enemy] when one is killed
        [rule] after anyone's kill
       *[other] after your kill
    }
trigger-miss = { $of ->
        [weapon] after a miss with this weapon
        [enemy] when one is missed
        [rule] after anyone's miss
       *[other] after your miss
    }
trigger-hurt = when an enemy wounds you
trigger-clear = when a fight is won
trigger-use = use it up between fights
ability-once = once in a building

## Conditions

condition-measure = { $measure ->
        [lives] if your lives are
        [companions] if your companions number
        [enemies] if the enemies number
       *[die] if the die shows
    } { $limit } or { $floor ->
        [1] more
       *[0] less
    }
condition-face = if the die shows { $limit }
if-or-unless = { $negated ->
        [1] unless
       *[0] if
    }
condition-afar = { if-or-unless } it is from afar
condition-unarmed = { if-or-unless } it is with fists
condition-with-gun = { if-or-unless } it is with a gun
condition-vs = { if-or-unless } you fight { NAME($thing, form: "plural") }
condition-in = { if-or-unless } you are in the { NAME($thing) }
condition-has = { if-or-unless } you carry the { NAME($thing) }

## Effects

effect-attack = { $signed } to attack
effect-bag = { $signed } to the bag's size
effect-heal = you gain { $amount ->
        [one] { $amount } life
       *[other] { $amount } lives
    }
effect-wound = you lose { $amount ->
        [one] { $amount } life
       *[other] { $amount } lives
    }
effect-recruit = a survivor joins you
effect-slay = { $amount ->
        [one] { $amount } enemy dies
       *[other] { $amount } enemies die
    }
effect-lure = { $amount ->
        [one] { $amount } more enemy comes
       *[other] { $amount } more enemies come
    }
effect-discard = this thing is lost
effect-find = you find { NAME($item, form: "a") }
effect-lose = you lose the { NAME($item) }
test-roll = roll a die
test-passed = On { $needs ->
        [6] a 6
       *[other] { $needs } or more
    }, { $effects }
test-failed = On { $below ->
        [1] a 1
       *[other] { $below } or less
    }, { $effects }

about-toughness = The total that kills it is { $by } { $up ->
        [1] higher, though a 6 always kills.
       *[0] lower.
    }
about-enemy = It takes { bite-cost } for a miss up close, and if nobody attacks it.
about-armour = When an enemy wounds you, roll a die: { $armour ->
        [6] a 6
       *[other] { $armour } or more
    } stops one wound, and a { $fumble_on } breaks it. Only your best armour counts.
kit-lives = { $count } { $up ->
        [1] more
       *[0] fewer
    } { $count ->
        [one] life
       *[other] lives
    } than others
table-enemies = Enemies
    .name = Enemy
    .hint = How it fights
table-traps = Traps
    .name = Trap
    .hint = What it does

## In play

bite-cost = { $bite ->
        [1] a life
       *[other] { $bite } lives
    }
lost-lives = { $lost ->
        [one] { $lost } life
       *[other] { $lost } lives
    }
aid-note = { $aid ->
        [0] {""}
       *[other] , and { $aided } for abilities
    }
rules-note = { $rules ->
        [none] {""}
       *[other] {" "}{ $rules }
    }
prompt-roll-test = Roll a die for “{ NAME($thing) }”: { $needs } or more passes.
    .rule = buildings
prompt-roll-armour = Roll a die for the { NAME($item) }: { $needs } or more stops a wound.
    .rule = fights
prompt-roll-count = Roll { $dice ->
        [1] a die
       *[other] two dice
    } for how many there are.
    .rule = buildings
event-crowd = { $roll }: there are { NAME($foe, form: "plural") } in here, { $dice } of them.
    .rule = buildings
event-trap = { $roll }: a trap, the { NAME($thing) }. { $rules }
    .rule = buildings
event-ability = “{ CAPITAL(NAME($thing)) }” takes effect.
event-endless = “{ CAPITAL(NAME($thing)) }” has been set off { $times } times, and is stopped until the next building.
event-passed = { $roll } against { $needs }: a success.
event-failed = { $roll } against { $needs }: a failure.
event-healed = +{ $healed ->
        [one] { $healed } life
       *[other] { $healed } lives
    }.
event-wounded = −{ $wound ->
        [one] { $wound } life
       *[other] { $wound } lives
    }.
event-gained = You find { NAME($item, form: "a") }.
event-lost = You lose the { NAME($item) }.
event-recruited = A survivor joins you.
event-lured = { $count ->
        [one] Another { NAME($foe) } comes.
       *[other] { $count } more { NAME($foe, form: "plural") } come.
    }
event-slain = { $count ->
        [one] One { NAME($foe) } falls.
       *[other] { $count } { NAME($foe, form: "plural") } fall.
    }
event-armour = { $roll }: the { NAME($item) } { $holds ->
        [1] stops one wound.
       *[0] { $breaks ->
            [1] breaks.
           *[0] does not hold.
        }
    }
    .rule = fights
reason-use = What it does is worth more now than its place in the bag.
reason-harmful = The { NAME($item) } does you more harm than good.

## Faults in a pack

error-phrase-always = "{ $phrase }" would happen without end: always takes only attack and bag, and no once. Choose another trigger.
error-phrase-lasting = "{ $phrase }": attack and bag hold for good, so they need always. Start with that.
error-phrase-bag = "{ $phrase }": the bag's size can't depend on a condition. Remove the condition.
error-phrase-not-item = "{ $phrase }" has use or discard, which only an item can. Remove it.
error-phrase-die = "{ $phrase }": the die is known only after an attack. Start with kill or miss, or write a test.
error-phrase-blow = "{ $phrase }": afar, unarmed and with-gun are about an attack. Start with always, kill or miss.
error-phrase-lure = "{ $phrase }": enemies can't come at the start, or while you use the bag. Choose another trigger.
