## Notes on the headings of an exported workbook

column-gang = lawmen, cowboys, outlaws, desperados, or a faction of the pack's own. A card with none belongs to all.
column-value = 2 to 10, j, q, k, a or joker. Each gang needs one card of each.
column-effect = What the card does, in one word, such as sharpen. docs/scenes.md lists them.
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
column-side = A faction: good, bad or any. A group: good, bad or each.
column-like = The faction of ours whose pictures and cards it borrows.
column-suit = spades, hearts, clubs or diamonds.
column-shotguns = How many of its dudes may have shotguns.
column-specials = A faction's or a scene's special rules, with semicolons between them. docs/reference.md lists them.
column-hits = The markers that put a model of this rank out.
column-nerve = The lowest d10 that passes its nerve test.
column-shoot = What it adds to a shot.
column-brawl = What it adds in a brawl.
column-guns = What it may carry besides a pistol: rifle, repeater, shotgun.
column-least = The fewest of this rank in a gang.
column-most = The most of this rank in a gang.
column-spare = yes: it has a spare pistol.
column-cast = What both sides bring: "21 points; 5 cards".
column-good = What the good side brings, or the words that close a scene that it wins.
column-bad = What the bad side brings, or the words that close a scene that it wins.
column-endings = How the scene ends: "a side is wiped out; good lasts 6 turns".
column-towns = The only towns that the scene is played in. Empty for any that suits it.
column-draw = The words that close a drawn scene.
column-advice = A line of advice, shown with the scene's rules.
column-role = The id by which the scene's phrases name this group.
column-who = Which models are in the group: "the rest", "the boss", "the best 2".
column-where = Where they start: "within 20 of the jail; in the open".
column-enters = When they join in: "at once", "in turn 2", "once freed".
column-scenes = A story's scenes, in order.
column-carry = What carries over: "the winner has 1 more card".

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
words-sides = Sides
words-suits = Suits
words-special-rules = A faction’s special rules
