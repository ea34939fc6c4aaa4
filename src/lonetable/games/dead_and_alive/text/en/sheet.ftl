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
column-roll = What 2d6 gives on { $roll }. In the streets' row: a building's id. In a building's: an item's id, survivor, or zombies:2 for two zombies.

## The guide on the page

sheet-sample =
    kind | name_en | bonus
    item | Spade | 3
words-genders = A Russian name’s gender
words-finds = Besides items, a building may hold these, as “zombies:2”
