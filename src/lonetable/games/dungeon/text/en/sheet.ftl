error-pack-sealed = no hero can open any of these doors, so there is no way out of the Entrance. Open one, or lower its number.

## Notes on the headings of an exported workbook

column-life = The life of a hero, a monster or an escort.
column-melee = Melee. A hero has one for each of four levels: 2/3/3/4. A monster with none never attacks by it.
column-magic = Magic, written as Melee is.
column-speed = Speed, written as Melee is. It gives a hero's action points.
column-treasures = How many treasures a hero may carry.
column-boons = How many boons a hero may have.
column-abilities = When, a colon, then what, with semicolons between abilities: "always: melee +1; use pay 2 glory: heal 1". docs/reference.md lists every word.
column-type = A location: entrance, passage or room. A quest: slay, escort, search, threat or sacrifice.
column-glory = The glory for winning an encounter in this location.
column-peril = A location's peril. On a card of the peril deck, its cost.
column-doors = North, east, south and west. Each is wall, open, "locked 6" or "trapped 5".
column-hazard = pit or trap, which need a threat; or fight, which needs a guardian.
column-threat = A score and the total to reach: "speed 6". For the die alone: "die 4".
column-fail = What a failed threat does: "wound 1, peril +2".
column-guardian = The id of a guardian's row.
column-rooms = The ids of a quest's one or two locations. An escort goes from the first to the second.
column-sacrifice = What is given in each room: "4 glory", "2 life", "3 peril" or "1 treasure".
column-reward = What the quest gives: "loot, peril -3".
column-breed = undead, beast, spirit, construct, human, demon, dragon or giant.
column-double = yes: it fights with the hero's own scores.
column-copies = How many are in the deck. If empty, one.
column-boss = yes: the last monster of the boss variant.
column-turns = How long a curse lasts. If empty, until an ability lifts it.
column-effect = shift-turn, shift-move or shift-swap; warp-any, warp-room, warp-passage or recall.
column-price = Its price in the shop, in glory.
column-consumable = yes: it is discarded once it has worked.
column-charges = How often its abilities work. A treasure or a boon is then discarded.
column-category = A hero may hold one card of each: weapon, armour, shield, helmet, cloak, boots, ring, amulet, mount or familiar.
column-terrain = For conditions such as "in swamp": forest, swamp, mountain, water, desert, plain, snow, cave, ruins or road.
column-to = What an attachment lies on: monster or location.

## The guide on the page

sheet-sample =
    kind | name_en | price | abilities
    treasure | Flail | 3 | always: melee +1
    boon | Field Medic | 4 | use pay 2 glory: heal 1
words-triggers = An ability starts with when it works
words-clauses = Before its colon it may have
words-conditions = After “if” comes a condition, such as “life <= 2” or “vs undead”
words-effects = After the colon come effects, most with a number: “melee +1, heal 2”
words-forks = A choice, as “heal 2 or glory +3”, and a test, as “test speed 6 then loot else wound 1”
words-terrains = Terrains
words-categories = Categories
words-hosts = What an attachment lies on
words-breeds = Breeds
words-locations = Types of location
words-doors = Doors, the last two with a number
words-hazards = Hazards
words-threats = A threat, with the total to reach
words-quests = Types of quest
words-sacrifices = A sacrifice, after a number
