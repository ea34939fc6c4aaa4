dn-progress = Round { $round } · quests { $done }/{ $needed } · way out
dn-hidden = One more quest is hidden
dn-shop = Shop: { $stock }
dn-level = level { $level }
dn-dead = dead
dn-task = { $task ->
        [slay] Slay
        [escort] Fetch
        [lead] Escort
        [search] Search
        [sacrifice] Give
       *[threat] Trial
    }
dn-clash = { $dodge ->
        [1] Dodge
       *[other] Hit
    } { $hit }%, hurt { $hurt }%. { $free ->
        [1] Free; it uses { $score }.
       *[other] 1 point.
    }
dn-fight-on = Fight on
    .hint = Free rounds, until it falls or you are hurt.
dn-walk-on = Walk on
dn-has =
    .glory = Glory
    .peril = Peril
    .wards = Wards
    .quests = Quests
dn-sign =
    .hero = hero
    .monster = monster and its life
    .quest = quest
    .ward = ward
    .hazard = hazard
    .spoils = treasure
    .locked = locked door
    .trapped = trapped door
    .free = door to build at
dn-map = A gap in a card's frame is an open door. The number at its top left is the choice that leads there, and the percentage is the chance of an encounter. 2→ 1↑ says where a room lies, and ? that it is still in the deck. 58:28 are the chances, in percent, to win and to lose a roll.
dn-keys = w, a, s and d move you, x explores and e ends the turn. To read any card, type ? and a part of its name.
dn-group =
    .quests = Quests
    .monsters = Monsters
    .shop = The shop
    .map = The map
dn-no-card = No card has "{ $words }" in its name.
