game = { NAME("title") }
    .blurb = { NAME("story") }
    .credit = Dead & Alive is a print-and-play solo game, known to us from a Russian retelling that does not name its designer. The game is its maker's; this table is unofficial.

# Companions go by these, in order of joining.
companion-letters = ABCDEFGHJKLMNPQRSTUVWXYZ

summary = { NAME($character) }, { $lives ->
        [one] { $lives } life
       *[other] { $lives } lives
    }, { $buildings ->
        [one] { $buildings } building
       *[other] { $buildings } buildings
    } entered
summary-over = { $ending }: { NAME($character) }, { $buildings ->
        [one] { $buildings } building
       *[other] { $buildings } buildings
    } entered

## House rules

option-character = Character
    .help = Who you are decides what you start with.
option-lives = Lives
    .help = How many lives you start with.
option-size = City size
    .help = Buildings along each side of the city.
option-bag = Bag
    .help = How many things you can carry.
option-kill_on = Kill on
    .help = The total that kills, up close or from afar.
option-survivors = Survivors
    .help = When off, a survivor's building is empty.
option-molotovs = Molotovs
    .help = When off, fuel can't be thrown.
option-life_cap = Life cap
    .help = Healing stops at the starting lives.
option-safe_exit = Safe exit
    .help = The last building is not rolled.
option-afar_is_safe = Afar is safe
    .help = Nothing wounds you in a round in which you shot from afar.
option-loud_guns = Loud guns
    .help = { $themed ->
        [1] Every gun is noisy.
       *[0] Every gun is noisy, and not only the pistol.
    }
option-scouting = Scouting
    .help = Our own rule: see what kind of building lies ahead before you go in.
choice-scouting-off = off
choice-scouting-near = the neighbours
choice-scouting-all = the whole city
option-flee = Fleeing
    .help = Our own rule: give up a thing to get out of a fight, except in the last building.

preset-scout = Scout
    .hint = Cross a city of the dead. Here you may scout ahead, and run.
preset-starter = First night
    .hint = A smaller city, more lives and weaker enemies.
preset-as-written = As written
    .hint = The whole city and ten lives. Few get out.

## Prompts

prompt-explore = Where next? Choose a building.
    .tip = { $lesson ->
        [load] You can load your empty weapon. Do it before you move on: nothing can be loaded in a fight.
        [scout] Reach the top left corner. Each building shows how often enemies are in it, and how many there usually are. Keep a thing or two to flee with.
        [skate] You may also move diagonally, but only a few times in a game. Each such move can save you a building.
       *[goal] Head for the top left corner, the way out. Dice decide what each building holds, and you can never enter one twice.
    }
    .rule = city
prompt-overfull = The bag holds only { $bag }. Use, give or drop something.
    .tip = You can't move on with an overfull bag, and what you drop is gone for good.
    .rule = bag
prompt-attack = You face { $zombies ->
        [one] { $zombies } { NAME($foe) }
       *[other] { $zombies } { NAME($foe, form: "plural") }
    }. { $who ->
        [0] Choose your attack.
       *[other] Choose companion { $companion }'s attack.
    }
    .tip = { attack-tip }
    .rule = fights
prompt-roll-building = Roll two dice for the building.
    .rule = buildings
prompt-roll-contents = Roll two dice for what is inside.
    .rule = buildings
prompt-roll-attack = Roll a die for { $who ->
        [0] the attack
       *[other] companion { $companion }
    }: { $needs ->
        [6] only a 6 kills.
       *[other] { $needs } or more kills.
    }
    .rule = fights
prompt-roll-noise = Roll a die for the noise: a { $noise_on } brings another { NAME($foe) }.
    .rule = noise
prompt-roll-fire = { $own ->
        [1] Roll a die for your own building: on a { $catches_on } you burn.
       *[other] Roll a die for the next building: on a { $catches_on } it catches fire.
    }
    .rule = fire

## Offers

offer-move = Go { NAME($subject) }
    .hint = { $safe ->
        [1] Nothing is rolled there.
       *[other] Two rolls tell what is there.
    }
    .rule = city
offer-burn = Throw a Molotov { NAME($subject) }
    .hint = The building burns empty, but the fire may spread.
    .rule = fire
offer-attack = Attack with { $weapon ->
        [fists] fists
       *[other] the { NAME($weapon) }
    }
    .hint = Kills on { $needs ->
        [6] a 6
       *[other] { $needs } or more
    }. A miss costs { bite-cost }.{ noisy-note }
    .rule = fights
offer-shoot = Shoot the { NAME($weapon) } from afar
    .hint = Kills on { $needs ->
        [6] a 6
       *[other] { $needs } or more
    }. A miss costs no life.{ noisy-note }
    .rule = guns
# A pack that renames the food may have made anything of it.
food-verb = { $renamed ->
        [1] use
       *[other] eat
    }
food-verb-told = { food-verb }
offer-use = { $who ->
        [0] { $item ->
            [fruit] { food-verb }
            [fruits] { food-verb }
           *[other] Use
        } the { NAME($item) }
       *[other] Use the { NAME($item) } on companion { $companion }
    }
    .hint = { $healed ->
        [0] It would heal nothing now.
        [one] Heals { $healed } life.
       *[other] Heals { $healed } lives.
    }
    .rule = bag
offer-load = { $supply ->
        [fuel] Refuel
       *[other] Load
    } { $who ->
        [0] the
       *[other] companion { $companion }'s
    } { NAME($weapon) }
    .hint = Spends the { NAME($supply) }.
    .rule = guns
offer-give = Give the { NAME($item) } to companion { $companion }
    .hint = A companion's weapon takes no room in the bag.
    .rule = companions
offer-take = Take the { NAME($weapon) } from companion { $companion }
    .rule = companions
offer-drop = Drop the { NAME($item) }
    .hint = It is gone for good.
    .rule = bag

warning-own-fire = The fire will be right beside you. At least one time in six it spreads to your building and kills you.
warning-walled-off = From there, your own trail cuts you off from the way out. You could no longer win.

## The log

event-start = { $themed ->
        [1] { NAME("story") } You are the { NAME($character) }.
       *[0] Night falls. You, the { NAME($character) }, are on the wrong side of a dead city.
    }
event-moved = You go { NAME($direction) }.
event-building = { $roll }: it is { NAME($building, form: "a") }.
    .rule = buildings
event-ruins = Only ashes here. You walk through.
    .rule = fire
event-found = { $roll }: you find { NAME($item, form: "a") }.
    .tip = { $item_kind ->
        [healing] Food and medicine add lives. Use them before you move on: nobody can heal in a fight.
        [fuel] Fuel refills a weapon, or makes a Molotov that empties the next building. Beware: the fire may reach you.
        [supply] Keep ammo and fuel for a weapon that runs empty. It can be loaded only between fights.
       *[other] Things are used between fights. In a fight you pick a weapon, which adds its bonus to the die.
    }
    .rule = bag
event-zombies = { $roll }: you run into { $count ->
        [one] { $count } { NAME($foe) }
       *[other] { $count } { NAME($foe, form: "plural") }
    }.{ rules-note }
    .rule = fights
event-survivor = { $roll }: someone is alive in here, and joins you.
    .tip = A companion attacks after you in every round. Give them a spare weapon.
    .rule = companions
event-nothing = { $roll }: nobody, and nothing.
event-used = You { $who ->
        [0] { $item ->
            [fruit] { food-verb-told }
            [fruits] { food-verb-told }
           *[other] use
        } the { NAME($item) }
       *[other] use the { NAME($item) } on companion { $companion }
    }{ $healed ->
        [0] { $is_usable ->
            [1] {"."}
           *[0] : it does no good.
        }
        [one] : +{ $healed } life.
       *[other] : +{ $healed } lives.
    }
event-loaded = You { $supply ->
        [fuel] refuel
       *[other] load
    } { $who ->
        [0] the
       *[other] companion { $companion }'s
    } { NAME($weapon) }.
event-gave = You hand the { NAME($weapon) } to companion { $companion }.
event-took = You take the { NAME($weapon) } back from companion { $companion }.
event-dropped = You leave the { NAME($item) } behind.

attack-sum = { $who ->
        [0] {""}
       *[other] Companion { $companion }:{" "}
    }{ $how ->
        [shoot] { $roll } from afar
       *[attack] { $bonus ->
            [0] { $roll } with { NAME($weapon) }
           *[other] { $roll } + { $bonus } { NAME($weapon) } = { $total }
        }
    }{ aid-note }
attack-tip = To kill, a die plus the weapon's bonus must reach { $kill_on }. A miss up close costs { bite-cost }, and so does each { NAME($foe) } that nobody attacks.
weapon-tip = { $item_kind ->
        [gun] A gun fires up close, with its bonus, or from afar, where it has no bonus but a miss costs no life.
       *[other] { attack-tip }
    }
event-killed = { attack-sum }: killed.
    .tip = { weapon-tip }
    .rule = fights
event-missed = { attack-sum }: { $roll ->
        [1] a 1 always misses
       *[other] missed
    }{ $wound ->
        [0] {"."}
       *[other] , −{ $wound ->
            [one] { $wound } life
           *[other] { $wound } lives
        }.
    }
    .tip = { weapon-tip }
    .rule = fights
event-broke = The { NAME($weapon) } breaks.
    .tip = A { $fumble_on } on the die breaks a hand weapon for good.
    .rule = fights
event-emptied = The { NAME($weapon) } is out of { NAME($supply) }.
    .tip = An empty weapon is useless until you find its ammo or fuel and load it between fights.
    .rule = guns
event-turned = Companion { $companion } { $themed ->
        [1] falls, and another { NAME($foe) } comes.
       *[0] falls, and rises as one of them.
    }
    .tip = A companion with no lives left { $themed ->
        [1] is lost, and another { NAME($foe) } joins the next round.
       *[0] joins the dead in the next round.
    }
    .rule = companions
noise-tip = A noisy weapon means a second roll after each attack: on a { $noise_on }, another { NAME($foe) } comes.
event-noise = { $roll }: the noise brings another { NAME($foe) }.
    .tip = { noise-tip }
    .rule = noise
event-quiet = { $roll }: the noise goes unheard.
    .tip = { noise-tip }
    .rule = noise
event-mauled = { $count ->
        [one] Another { NAME($foe) } wounds you: −{ lost-lives }.
       *[other] The other { NAME($foe, form: "plural") } wound you: −{ lost-lives }.
    }
    .tip = { attack-tip }
    .rule = fights
event-cleared = The building is quiet again.
event-molotov = The bottle flies { NAME($direction) }, and the building goes up in flames.
    .tip = Each neighbour of a burning building catches fire on a { $catches_on }. A burnt building is safe to cross.
    .rule = fire
event-caught = { $roll }: the fire leaps { NAME($direction) }.
    .rule = fire
event-spared = { $roll }: it does not spread { NAME($direction) }.
    .rule = fire
event-fire-out = The fire dies down.

## Endings

outcome-escaped = You got out alive
    .text = The last street ends in open road, and you still have { $lives ->
        [one] { $lives } life
       *[other] { $lives } lives
    }.
outcome-killed = { $themed ->
        [1] They got you
       *[0] The dead got you
    }
    .text = You lost your last life { $left ->
        [0] in the very last building
        [one] { $left } building short of the way out
       *[other] { $left } buildings short of the way out
    }.
outcome-burnt = Your own fire got you
    .text = The flames spread to the building that you threw from.
outcome-trapped = Nowhere left to go
    .text = You have been in every building around you, and there is no going back.

## The legend

noisy-note = { $noisy ->
        [1] {" "}Noisy.
       *[other] {""}
    }
supply-ends = runs out of { NAME($supply) }
about-fists = No bonus, but they never break. The die must reach { $kill_on }.
    .rule = fights
about-hand-weapon = +{ $bonus } to attack. Breaks on a { $fumble_on }.
    .rule = fights
about-gun = +{ $bonus } to attack, or shoots from afar with no bonus and no wound for a miss. On a { $fumble_on } it { supply-ends }.{ noisy-note }
    .rule = guns
about-engine = +{ $bonus } to attack. On a { $fumble_on } it { supply-ends }.{ noisy-note }
    .rule = guns
about-empty = Useless until it gets { NAME($supply) }.
    .rule = guns
about-healing = Heals { $heals ->
        [one] { $heals } life
       *[other] { $heals } lives
    }, between fights.
    .rule = bag
about-fuel = { $themed ->
        [1] Makes one Molotov, or refills a weapon that runs on it.
       *[0] Refuels a chainsaw, or makes one Molotov.
    }
    .rule = fire
about-supply = { $themed ->
        [1] Loads one empty weapon that takes it.
       *[0] Loads one empty gun of any kind.
    }
    .rule = guns
about-building = { CAPITAL(NAME($foe, form: "plural")) } are inside { $percent }% of the time, up to { $most } of them.
    .rule = buildings
about-character = { $kit }
    .rule = characters
about-start = Where you began. It counts as visited.
    .rule = city
about-burnt = Empty and safe: nothing is rolled here.
    .rule = fire
about-exit = Be alive after this building, and you win.
    .rule = city
about-lives = At 0 you die. Food and medicine add lives between fights.
    .rule = fights
about-bag = Holds { $bag } things, weapons included.
    .rule = bag
about-diagonals = { $themed ->
        [1] Moves across a corner that you have left.
       *[0] Moves across a corner that the skater has left.
    }
    .rule = characters
about-zombie = Wounds whoever misses it up close. If nobody attacks it in a round, it wounds you.
    .rule = fights
about-companion = Attacks after you. At 0 lives, { $themed ->
        [1] falls, and another { NAME($foe) } comes.
       *[0] turns into one more { NAME($foe) }.
    }
    .rule = companions
about-kills = How many { NAME($foe, form: "plural") } your party has killed.
    .rule = fights

kit-nothing = bare hands
kit-diagonals = { $count ->
        [one] { $count } diagonal move
       *[other] { $count } diagonal moves
    }
line-healing = { $name }, +{ $heals ->
        [one] { $heals } life
       *[other] { $heals } lives
    }
line-zombies = { $count ->
        [one] { $count } { NAME($foe) }
       *[other] { $count } { NAME($foe, form: "plural") }
    }
line-crowd = { $dice } { NAME($foe, form: "plural") }

error-pack-reserved = "{ $value }" is a word that the rules use themselves. Choose another id.
