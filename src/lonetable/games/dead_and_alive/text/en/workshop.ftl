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
field-name_ins = Russian name in the instrumental
field-gender = The Russian name’s gender
field-name_plural = Name of several
field-name_ru_plural = Russian name of several
field-name_gen = Russian name in the genitive
field-name_gen_plural = Russian name in the genitive plural
field-title_en = The game’s title
field-title_ru = The title in Russian
field-story_en = How it begins
field-story_ru = How it begins, in Russian
field-once = once in a building
field-items = Starts with
field-diagonals = Diagonal moves
field-lives = Lives (usually 10)
field-bonus = Bonus, if it is a weapon
field-supply = Is loaded with
field-gun = Shoots from afar
field-noisy = Noisy
field-heals = Lives healed
field-burns = Makes a Molotov
field-armour = As armour, stops a wound on
field-toughness = Added to the total that kills it
field-wounds = Lives that it takes
field-avoid_on = Avoided on
field-fail = Otherwise
field-test = A die, to reach …
field-kind = { $name ->
        [character] Character
        [item] Thing
        [streets] The table of buildings
        [building] Building
        [enemy] Enemy
        [trap] Trap
        [theme] Title and story
       *[rule] House rule
    }
field-group = { $name ->
        [hero] You
        [fight] The fight
        [buildings] Buildings
       *[items] Things
    }
field-genders = { $name ->
        [m] masculine
        [f] feminine
       *[n] neuter
    }
plain-phrase-bag = The bag’s size can’t depend on a condition. Remove the “If”.
error-slip-in-no-building = no building holds this, so no game will meet it. Put it in a building’s table.
error-slip-off-the-streets = the table of buildings lacks this one, so no game will meet it. Put it there.
