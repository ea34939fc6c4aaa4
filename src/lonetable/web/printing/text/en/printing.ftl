notice = { $pages ->
        [one] { $pages } page
       *[other] { $pages } pages
    } of { $paper }. Print with Ctrl+P (⌘P on a Mac) at 100%, not "fit to page". The same window can save a PDF.
notice-cards = Pages { $first }–{ $last } are the cards. Print them on both sides, turning on the long edge, or only the odd ones if you use sleeves.
how-to-print = Print at 100%: a card is 63 by 88 mm. Print the cards on both sides, turning on the long edge, and cut from the front by the marks.
house-rules = House rules, which overrule the text:
other-pack = This is not the standard pack: what it adds is its own author's.
rules = Rules
fronts = fronts
backs = backs
tokens = Tokens to cut out
player = Player
name = Name
weapon = Weapon
long-text = Its rules are too long for a card: see "Long texts", after the cards.
long-texts = Long texts
error-too-many-to-print = This pack has { $count } cards with their copies, and a printout takes at most { $limit }. Lower the copies, or split the pack.

## Dead & Alive

da-city = The city
da-sign = { $sign ->
        [start] You start here.
        [exit] The way out.
        [cross-1] Cross each building that you enter.
       *[other] Circle each one that burns.
    }
da-fight =
    In a fight, a die plus the weapon's bonus kills on { $kill_on } or more. A miss costs a life.
    A 1 always misses, and breaks or empties the weapon.
    Each zombie that nobody attacked in a round takes a life from you.

## Dungeon

dg-setting-out = Setting out
dg-set-up =
    Each player takes a hero's card, a hero sheet and a token. You also need a six-sided die and a pencil.
    Put the Entrance in the middle of the table. Sort the other cards by their backs, and shuffle each deck. Guardians are in no deck: take one out when a quest or a location names it.
    { $boss ->
        [1] These cards are for the boss variant, so consumables have the peril deck's back.
       *[other] These cards are for the classic variant, so consumables have the glory deck's back. The boss variant has its own printout.
    }
dg-finale = Set aside the minion, { $minion }, and the boss, { $boss }.
dg-signs = The signs on the cards
dg-deck = { $deck ->
        [hero] Hero
        [location] Location
        [quest] Quest
        [peril] Peril
        [glory] Glory
       *[guardian] Guardian
    }
dg-monster = { $role ->
        [boss] Boss
        [guardian] Guardian
       *[monster] Monster
    }
dg-breed = { $breed }
dg-price = Price
dg-level = Level
dg-hero = Hero
dg-hero-sheets = Hero sheets
dg-wounds = Wounds, for monsters and escorts

## Dead Man's Hand. A line of a table parts its cells with " | ".

dm-reference = Reference
dm-needs = What else you need
    .text = A model for each member of a gang, buildings and cover, a tape measure in centimetres, a d20 and a d10.
dm-second-set = Each gang has its own deck here. The second 2 to 10 are marked II: take them out for a scene with half decks.
dm-shot = Roll a d20 and add the model's Shoot and all that applies. A natural 1 misses and empties the gun.
dm-results =
    Total | Result
    ≤ { $miss } | A miss
    { $marker }–{ $marker_to } | A marker
    { $nerve }–{ $nerve_to } | A marker and a nerve test
    { $out }+ | Out of action
dm-modifiers =
    Add | For
    +1 | Each aim; a mounted target
    −1, −2 | The turn's second shot, and its third
    −1 | Two moves by the shooter this turn, even if still to come
    −1 | Shooting from a horse
    −1 | Each marker on the shooter
    −1 | Each move by the target this turn
    −1 | Cover
    −1 | A model in the way
    −1 | A boss, shot at by anyone but a boss
dm-index = { $value }
dm-joker = Joker
dm-figures = Rep. | Hits | Nerve | Shoot | Brawl
dm-model = Model
dm-markers = Markers
dm-empty = Empty
dm-gang = Gang
dm-reputation = Reputation
dm-own-gang = A gang of your own
dm-roster = { $given ->
        [1] Your gang
       *[other] A ready gang
    }, { $points } reputation
dm-marker = { $mark ->
        [marker] Markers
        [move] Moves made this turn
        [aim] Aiming
        [empty] Empty guns
       *[jammed] Jammed guns
    }
dm-goal = Goal.
dm-forces = Reputation { $points }; cards in hand { $hand }; { $half ->
        [1] half decks, without the cards marked II
       *[other] whole decks
    }.
    .label = Forces.
dm-duel = One model a side, neither a boss nor a gunhand. No jokers.
dm-ending = { $ending ->
        [good] The good side wins.
        [bad] The bad side wins.
       *[draw] A draw.
    }
dm-rulings = Rulings
dm-towns = Towns
    .text = A square is 10 cm, and north is up. A gap in a wall is a door, and a thin stretch a window. Grey blocks are cover, and circles are horses. A shaded roof or balcony is reached by the stairs, ≡.
