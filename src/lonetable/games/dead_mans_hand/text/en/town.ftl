## What stands in a town

name-saloon = saloon
name-jail = jail
name-bank = bank
name-store = store
name-stable = stable
name-church = church
name-hotel = hotel
name-house = house
name-barrels = barrels
name-crates = crates
name-wagon = wagon
name-trough = trough
name-fence = fence
name-cattle = cattle
name-counter = counter
name-table = table

## Faults in a town

error-town-door-narrow = a door of { $value } mm is too narrow for a base. Make it { $limit } mm or more.
error-town-openings = the doors and windows with wall = "{ $wall }" do not fit. Leave { $limit } mm of wall between them and at each corner.
error-town-inner-wall = this is too near an outer wall. Keep it { $limit } mm or more from each.
error-town-roof-stairs = a flat roof or a balcony needs stairs, and stairs need one of those. Give both roof and stairs, or neither.
error-town-off-table = it sticks out of the table, which is { $width } by { $length } mm. Move it in.
error-town-overlap = it runs into { $section }[{ $number }]. Move them apart.
error-town-door-blocked = a door in the wall "{ $wall }" is blocked. Leave room for a base on both sides of it.
error-town-unreachable = a room or a cell can't be reached from the street. Clear a way to it.
error-town-stairs = a base must fit at the top of these stairs, and reach their foot from the street. Move them, or clear the way.
error-town-horse = a horse needs free ground outdoors, with a way to the street. Move it.
error-town-street = the street must lie on the table and be { $limit } mm wide or more. Give its west side, then its east side.
error-town-cut-in-two = there is no way on foot from one end of the table to the other. Leave one that is wider than a base.

## A town that a player lays out

editor = Town editor
editor-misfit = { $cause ->
        [scene-no-building] It needs a { NAME($building) }.
        [scene-off-centre] The { NAME($building) } must be nearer the table's centre than its { $cm } cm.
        [scene-no-road] Both ends of the street are too near the { NAME($building) }.
        [scene-other-town] It is played only in its own towns.
       *[scene-no-room] There is no room to place everyone{ $where ->
            [none] .
           *[other] : { $where }.
        }
    }
offer-town-laid = A town of your own
event-town-laid = The town is laid out by hand.
event-town-kept = The town stays as it is.
error-laid-town = This town can't be played: { $fault }
error-laid-town-word = "{ $word }" does not belong there in a town, or is said twice. Write a piece's kind and then its figures: barrels 450,600.
error-laid-town-large = This town is too large. Keep to { $buildings } buildings, { $obstacles } obstacles and { $horses } horses.
