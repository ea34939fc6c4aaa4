## Notes on the headings of an exported workbook

column-gang = lawmen, cowboys, outlaws or desperados. A card with none belongs to all.
column-value = 2 to 10, j, q, k, a or joker. Each gang needs one card of each.
column-effect = What the card does, in one word, such as sharpen. docs/packs.md lists them.
column-amount = The effect's size: markers, cards or a bonus.
column-rank = A legend's rank, such as boss or gunhand.
column-weapon = A legend's gun, such as pistol or rifle.
column-rep = The reputation that a legend costs.
column-knack = quick-draw, marksman, brawler, fleet, fanning, lucky, slippery or tough.
column-rosters = A gang's ready line-ups, with semicolons between them: "boss dude:rifle dude".
column-type = A building: saloon, jail, bank, store, stable, church, hotel or house. An obstacle: barrels, crates, wagon, trough, fence, cattle, counter or table.
column-x = Millimetres from the table's west edge.
column-y = Millimetres from the table's north edge.
column-width = The width of a building, an obstacle or a town's table, in millimetres.
column-depth = A building's depth, in millimetres.
column-facing = Where its front looks: north, east, south or west.
column-doors = For each: a wall, a distance along it, and perhaps a width: "front 80; back 40 30".
column-windows = Written as doors are.
column-inner = An inner wall's depth, its door's place, and perhaps the word bars.
column-roof = pitched, flat or balcony. The last two can be stood on, and need stairs.
column-stairs = stairs or ladder, a wall, and a distance along it: "ladder right 135".
column-turned = yes: the obstacle is turned by a quarter.
column-length = The length of an obstacle or a town's table, in millimetres.
column-low = yes: the obstacle is crossed for free. no: it bars the way. Empty: all are low but a wagon and cattle.
column-street = The street's two sides, in millimetres from the table's west edge: "340/560".

## The guide on the page

sheet-sample =
    kind | name_en | gang | rank | weapon | rep | knack
    legend | Old Meg | outlaws | dude | shotgun | 4 | lucky
words-gangs = Gangs
words-values = A card’s value, besides 2 to 10
words-effects = A card’s effect
words-ranks = Ranks
words-weapons = Weapons
words-knacks = Knacks
words-buildings = Buildings
words-obstacles = Obstacles
words-facings = Where a building faces
words-roofs = Roofs
words-parts = Walls, stairs and a cell’s bars
