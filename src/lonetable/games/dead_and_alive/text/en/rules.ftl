# Each line is a paragraph. `.rulings` are ours, where the source is silent or garbled.

rules-city =
    The city is a square of { $written_size } by { $written_size } buildings. You stand in its bottom right corner with { $written_lives } lives, and the way out is the top left one.
    Each move takes you one building up, down, left or right, and never into one that you have been in. The start counts as one of those.
    .title = The city
    .rulings =
        The last building is rolled like any other. You win by being alive after it.
        After each building you are first checked for death, then for escape, then for a dead end. With no new building in reach you are trapped and lose, whatever is in the bag.
rules-buildings =
    On entering, roll two dice to learn what the building is, then two more on its own table to learn what is inside: { NAME($foe, form: "plural") }, a thing, or a survivor.
    .title = Buildings
    .rulings = { $themed ->
        [1] {""}
       *[0] Three cells of the source are garbled or lack a figure. We read 9 in a house as a bandage, give the apartment's pistol its usual +2, and let the hardware store's kit heal 3.
    }
rules-fights =
    A fight goes in rounds until no { NAME($foe) } is left. You attack once in each, and so does every companion.
    Roll a die and add the weapon's bonus: { $written_kill_on } or more kills. A miss costs the attacker a life, and at 0 lives you die.
    A { $fumble_on } on the die always misses, and a hand weapon breaks with it.
    When the round ends, every { NAME($foe) } that nobody attacked takes a life from you.
    .title = Fights
    .rulings =
        You attack first, then the companions in the order they joined, while any { NAME($foe) } from the round's start still stands. Wounds count at once.
        You may pick any working weapon from the bag in each round, or your fists.
        An attack goes to any { NAME($foe) } that nobody has attacked in this round, or else to one that was missed.
        Any { NAME($foe) } that a companion attacked does not wound you.
        { CAPITAL(NAME($foe, form: "plural")) } that come or turn during a round join the next one.
rules-guns =
    A gun can be used up close like any weapon, or fired from afar. From afar it gives no bonus, but a miss costs no life.
    A { $fumble_on } on the die { $themed ->
        [1] empties a weapon that has a supply. Between fights its supply refills it, and is spent.
       *[0] empties a gun, and leaves a chainsaw dry. Between fights, ammo loads a gun and fuel refills a chainsaw; either is spent.
    }
    .title = Guns, ammo and fuel
    .rulings =
        Weapons are found loaded, and any ammo fits any gun. A gun used up close runs empty on a { $fumble_on } too, and does not break.
        Shooting from afar does not stop the { NAME($foe, form: "plural") } that nobody attacked.
rules-noise =
    { $themed ->
        [1] Some weapons are noisy.
       *[0] The pistol and the chainsaw are loud.
    } After each use of one, roll another die: a { $noise_on } brings one more { NAME($foe) }.
    .title = Noise
    .rulings = The roll is made from afar too, and even if the weapon has just run empty. The source names no other gun, so the rest are quiet.
rules-bag =
    The bag holds four things, counting weapons, ammo and fuel. What you drop is lost.
    Things are used only between fights.
    .title = The bag
    .rulings =
        A find always goes into the bag. If that overfills it, you must use, give or drop something before you move on. Nothing is dropped in a fight.
        Lives have no upper limit.
rules-companions =
    A survivor joins you with { $companion_lives } lives. Between fights you can heal a companion and hand them one weapon.
    A companion who loses their last life { $themed ->
        [1] is lost, and another { NAME($foe) } joins the fight.
       *[0] becomes one more { NAME($foe) } in the same fight.
    }
    .title = Companions
    .rulings =
        A companion comes unarmed, and fights with their own weapon or their fists. That weapon takes no room in your bag, and you may load it or take it back.
        A companion may shoot from afar as you do, with no wound for a miss. { CAPITAL(NAME($foe, form: "plural")) } that nobody attacked wound only you.
        { $themed ->
        [1] A fallen companion's weapon is lost.
       *[0] A companion who turns takes the weapon with them.
    }
rules-fire =
    Fuel also makes a Molotov. Thrown at a neighbouring building, it burns it out: you can then walk through with no rolls, and find nothing.
    Roll a die for each unburnt neighbour of a burning building. On a { $catches_on } it catches, and its own neighbours are rolled in their turn.
    If the building that you stand in catches, you die.
    .title = Fire
    .rulings =
        You can't throw across a corner, at a burnt building or at one that you have been in, though the fire may still spread to a visited one.
        Burning buildings are taken in the order they caught, and their neighbours up, down, left, right. Ruins never catch again, so a throw from them is safe.
rules-characters =
    Choose who you are before you start. { $themed ->
        [1] Some may move across corners, a few times in a game.
       *[0] Only the skater may move across corners, four times in a game.
    }
    .title = Characters

table-buildings = Which building
table-items = Things
    .name = Thing
    .hint = What it does
table-characters = Characters
    .name = Character
    .hint = Starts with
head-roll = Roll
head-building = Building
head-inside = Inside
