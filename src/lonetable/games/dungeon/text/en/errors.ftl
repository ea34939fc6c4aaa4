## Options that do not go together

error-boss-versus = variant=boss can't be played in mode=versus. Choose mode=solo or mode=coop, or variant=classic.
error-solo-for-many = mode=solo is for 1 player, not { $players }. Choose { $variant ->
        [boss] mode=coop
       *[other] mode=coop or mode=versus
    }, or players=1.
error-many-for-one = mode={ $mode } is for 2 to 4 players. Set players to 2, 3 or 4, or choose mode=solo.
error-too-few-quests = These options deal { $needed } quests, and the pack has { $has }. Lower quests or players.
error-too-many-heroes = hero names { $given } heroes, but players is { $players }. Name one for each seat at most.
error-too-few-heroes = The pack's heroes ({ $has }) are too few for { $players } players. Lower players, or add heroes.
error-hero-twice = Two seats can't both be "{ $hero }". Choose different heroes.
error-no-boss = variant=boss needs a monster with boss = true and one other monster. Add them to the pack, or choose variant=classic.

## Faults in a pack

error-pack-no-door = all four sides are walls, so the card can never be laid. Give it a door.
error-pack-no-guardian = there is no guardian "{ $value }". Add a guardian with that id, or name one that exists.
error-pack-attacks = a monster needs melee, magic or speed, or else double, but not both. Give one or the other.
error-pack-unused-field = "{ $kind }" does not use this field. Remove it, or choose another type.
error-pack-room-count = "{ $kind }" takes { $count ->
        [one] { $count } room
       *[other] { $count } rooms
    }. Name exactly that many.
error-pack-needs-effect = this card moves nothing. Add one of: { $choices }.
error-phrase-always = "{ $phrase }" would happen without end: always takes only modifiers such as melee +1, and no once. Choose another trigger.
error-phrase-not-held = "{ $phrase }" has gain or discard, which only a treasure, boon or curse can. Remove it.
error-pack-endless-tries = a failure that gives action points would let the quest be tried without end. Remove that effect.
error-pack-no-entrance = a pack needs a location that is an "entrance". Mark one.
error-pack-many-entrances = a pack may have { $most } entrances at most. Make this one a room or a passage.
error-pack-no-attachment = there is no attachment "{ $value }". Add a card of that kind with that id.
error-phrase-pay = "{ $phrase }" has a cost, but always is never paid for. Remove pay, or choose another trigger.
error-phrase-endless = "{ $phrase }" could be used without end. Add once, pay or discard, or give the card charges.
error-phrase-gain = "{ $phrase }": gain can't wound, loot, test, or move the hero or the map. Choose another trigger or effect.
error-phrase-stance = "{ $phrase }": attacking and defending are known only to always, hit, hurt, tie and miss. Choose one of those, or write if fighting.
error-phrase-roll = "{ $phrase }": { $word } is known only during a roll. Start with one of { $triggers }, or let always change only { $modifiers }.
error-phrase-miss = "{ $phrase }": while a roll waits, a card can only reroll, prevent, heal, give a bonus, or change glory, peril, points or wards. Choose another effect, or start with fail or hurt.
error-phrase-reroll = "{ $phrase }": only a roll that is about to fail can be rolled again. Start the ability with miss.
