odds-survive = { $chance } to live through this fight, playing for that alone. It is not the chance to win the game.
odds-own-fire = { $chance } that the fire kills you.

advice-method = { $sampled ->
        [1] These rules go beyond the solver's table. Each choice is played many times to the end of a building, and judged there by a formula fitted to the steady bot's games under them. A margin covers the dice and the formula's own error, as measured on the scouting game.
       *[0] { table-method }
    }
table-method = These chances are estimates from the solver's table, which simplifies rare bags, large parties and the spread of fire. { $small ->
        [1] This device uses a small table, whose figures tend to run a little low. A figure
       *[other] A figure
    } with a margin comes from playing a very large fight many times by rules of thumb.

reason-no-way = Your own trail cuts you off from the way out, so no choice can win.
reason-move = It is on a shortest way out, with { $left } { $left ->
        [one] building
       *[other] buildings
    } left to roll, and nothing in the bag needs seeing to first.
reason-cut = A diagonal passes by a building, and each building is a risk.
reason-ruins = A burnt building is empty, so this step risks nothing.
reason-fire = The buildings that the fire may empty are a greater danger now than its { $risk } chance to kill you.
reason-safe-fire = Ruins can't catch again, so this throw clears the way at no risk.
reason-heal = Healing can't be used in a fight, so it helps most before the next one.
reason-heal-companion = A companion who dies is one fighter fewer and one { NAME($foe) } more, so these lives do more good there.
reason-load = Nothing can be loaded in a fight, so the { NAME($weapon) } must be ready before it.
reason-give = A companion attacks in every round, and a weapon in their hands takes no room in the bag.
reason-take = The { NAME($weapon) } will do more good in other hands, and is lost if this companion dies.
reason-drop = The bag is overfull, and the { NAME($item) } will be missed least.
reason-keep = While the bag has room, the { NAME($item) } costs nothing to carry.
reason-only = There is nothing else to fight with.
reason-likeliest = It kills { $kills } { $kills ->
        [one] time
       *[other] times
    } in 6, more often than anything else at hand.
reason-spare = A roll of { $fumble_on } would spoil the weapon used, and the other is worth more later.
reason-quiet = It makes no noise, and noise may bring another { NAME($foe) }.
reason-whole-game = Another attack is safer in this one fight, but the buildings after it count too.
reason-afar = A miss from afar costs no life, and here that matters more than the weapon's bonus.
