pack-empty-weapon = { $weapon } (empty)

## Notes on the headings of an exported workbook

column-name = The name that players see. One language is enough. If empty, a thing with our id keeps our name.
column-name_ins = The Russian name in the instrumental.
column-gender = The Russian name's gender: m, f or n.
column-items = The ids of what a character starts with, such as: pistol, ammo
column-diagonals = How many diagonal moves a character has.
column-bonus = Added to an attack. An item with a bonus is a weapon.
column-supply = The id of the item that refills this weapon. With none, it breaks on a 1.
column-gun = yes: it can also shoot from afar.
column-noisy = yes: each attack with it may draw another zombie.
column-heals = The lives that it gives back.
column-burns = yes: it makes a Molotov.
column-roll = What 2d6 gives on { $roll }. In the streets' row: a building's id. In a building's: an item's id, survivor, a trap's id, or an enemy and a count, as zombies:2 or dogs:1d6.
column-armour = The lowest die that stops a wound, from 2 to 6. It breaks on a 1.
column-lives = A character's lives, where the usual one has 10.
column-abilities = When, a colon, then what, with semicolons between abilities: "kill: test die 5 then find ammo". docs/reference.md lists every word.
column-toughness = Added to the total that kills this enemy, from -4 to 4.
column-wounds = The lives that it takes for a miss, and if nobody attacks it. If empty, one.
column-avoid_on = The lowest die that gets past the trap.
column-fail = What the trap does otherwise: "wound 2, lure 1".
column-name_plural = The English name of several. If empty, the name with an s.
column-name_ru_plural = The Russian name of several. Without this form and the two genitives, Russian sentences say "enemy".
column-name_gen = The Russian name in the genitive.
column-name_gen_plural = The Russian name in the genitive plural.
column-title_en = The game's title in English.
column-title_ru = The game's title in Russian.
column-story_en = A sentence or two that opens the game, in English.
column-story_ru = The same in Russian.

## The guide on the page

sheet-sample =
    kind | name_en | bonus
    item | Spade | 3
words-genders = A Russian name’s gender
words-city-triggers = An ability starts with when it works
words-city-clauses = Before its colon it may have the first four, and after it a test, as “test die 5 then find ammo”
words-city-conditions = After “if” comes a condition, such as “lives <= 3” or “has axe”
words-city-effects = After the colon come effects, such as “heal 1, lure 2”
words-finds = Besides items, a building may hold these, as “zombies:2”
