# The workshop's forms. `plain-` messages stand in for faults that quote a typed phrase.

field-name_en = Name
field-name_ru = Russian name
field-name_acc = Russian name in the accusative
field-manual = A rule to apply by hand
field-manual_en = A rule to apply by hand, in English
field-manual_ru = A rule to apply by hand, in Russian
field-picture = Picture
field-abilities = Abilities
field-on = In force by default
field-always = always
field-use = when you choose to use it
field-flavour_en = A line of colour, in English
field-flavour_ru = A line of colour, in Russian
field-once = once a turn
field-life = Life
field-melee = Melee
field-magic = Magic
field-speed = Speed
field-level = Level { $level }
field-treasures = Treasures carried
field-boons = Boons held
field-charges = Charges (0: no limit)
field-type = Type
field-terrain = Terrain
field-glory = Glory
field-peril = Peril
field-doors = Doors
field-hazard = At the way in
field-threat = Threat
field-fail = If you fail
field-guardian = Guardian
field-rooms = Locations
field-sacrifice = What is given
field-reward = Reward
field-breed = Breed
field-double = Copies the hero’s scores
field-copies = Copies in the deck
field-boss = A boss
field-turns = Turns (0: until lifted)
field-effect = What happens
field-price = Price
field-consumable = Works once
field-category = Category (one of each can be carried)
field-to = Lies on
field-kind = { $name ->
        [hero] Hero
        [location] Location
        [quest] Quest
        [guardian] Guardian
        [monster] Monster
        [trap] Trap
        [curse] Curse
        [shift] Shift
        [warp] Warp
        [treasure] Treasure
        [boon] Boon
        [attachment] Attachment
       *[rule] House rule
    }
field-group = { $name ->
        [hero] The hero
        [fight] The fight
        [roll] The roll
        [time] The round
        [map] The map
        [bonus] Bonuses
       *[cards] Cards
    }
field-test = { $name ->
        [melee] A die + Melee, to reach …
        [magic] A die + Magic, to reach …
        [speed] A die + Speed, to reach …
       *[die] A die alone, to reach …
    }
field-door = { $name ->
        [locked] Locked, at { $target }
       *[trapped] Trapped, at { $target }
    }
field-choice = { $name ->
        [entrance] An entrance
        [passage] A passage
        [room] A room
        [slay] Slay a guardian
        [escort] Escort from one location to another
        [search] Search
        [threat] Pass a threat
        [sacrifice] Give something up
        [pit] A pit
        [trap] A trap
        [fight] A guardian
        [open] Open
        [wall] A wall
        [monster] A monster
       *[location] A location
    }
breed-name = { $name ->
        [undead] undead
        [beast] beast
        [spirit] spirit
        [construct] construct
        [human] human
        [demon] demon
        [dragon] dragon
       *[giant] giant
    }
plain-phrase-endless = This could be used without end. Tick “Once a turn”, add a cost, or give the card charges.
plain-phrase-roll = A standing bonus that depends on the roll can change only the wounds of a blow, or a roll against a threat. Choose such an effect, or another “When”.
plain-phrase-miss = A roll can’t wait for a test or a choice. Choose “Just this”.
plain-phrase-gain = A card can’t ask for a test as you get it. Choose another “When”.
plain-pack-attacks = A monster needs Melee, Magic or Speed, or else the hero’s own scores, but not both.
plain-pack-room-count = This type of quest takes exactly { $count } of the locations.
plain-pack-needs-effect = This card moves nothing. Give a shift an effect that moves a location, and a warp one that moves the hero.
plain-slip-no-monster = One effect does nothing, since no living monster is being fought then.
plain-slip-helps-hero = This bonus goes to the hero, and not to the monster.
