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

error-town-needs-one = a town needs exactly one building with kind = "{ $kind }". Give it one, and only one.
error-town-door-narrow = a door of { $value } mm is too narrow for a base. Make it { $limit } mm or more.
error-town-openings = the doors and windows with wall = "{ $wall }" do not fit. Leave { $limit } mm of wall between them and at each corner.
error-town-saloon-door = the saloon has no front door, and scenes start there. Add one with wall = "front".
error-town-inner-wall = this is too near an outer wall. Keep it { $limit } mm or more from each.
error-town-no-cell = the jail has no cell. Give it an inner wall: the cell is the room behind it.
error-town-roof-stairs = a flat roof or a balcony needs stairs, and stairs need one of those. Give both roof and stairs, or neither.
error-town-off-table = it sticks out of the table, which is { $width } by { $length } mm. Move it in.
error-town-overlap = it runs into { $other }. Move them apart.
error-town-on-street = it stands on the street, which runs between x = { $left } and { $right }. Move it aside.
error-town-far-from-centre = its middle is { $value } mm from the table's centre. Bring the saloon and the jail within { $limit } mm.
error-town-street-blocked = the street is blocked. Leave a way along it that is wider than a base.
error-town-centre-crowded = the table's centre is crowded. Keep it free, with two thirds of the ground within 100 mm of it open.
error-town-door-blocked = a door in the wall "{ $wall }" is blocked. Leave room for a base on both sides of it.
error-town-unreachable = a room or a cell can't be reached from the street. Clear a way to it.
error-town-stairs = a base must fit at the top of these stairs, and reach their foot from the street. Move them, or clear the way.
error-town-horse = a horse needs free ground outdoors, with a way to the street. Move it.
error-town-few-buildings = scenes need { $limit } buildings that hold three models, two or more in each half of the table. Add or enlarge some.
error-town-no-escape = no end of the street is { $limit } mm from the jail. Move the jail, or make it smaller.
error-town-no-room = { $limit } models, 50 mm apart, do not fit in the open 150–450 mm from the { $end } end. Clear some ground there.
error-town-bare-end = nothing stands by the { $end } end of the street. Put a building or a fence beside its last 200 mm.
error-town-no-herd = a herd of six does not fit on the street 300–450 mm { $end } of the centre. Clear some ground there.
