# Each line is a paragraph. `.rulings` are ours, where the source is silent.

rules-goal =
    Finish { $quests ->
        [one] { $quests } quest
       *[other] { $quests } quests
    } in a dungeon that you lay out as you go, then stand on the Entrance.
    You start there with { $life ->
        [0] your hero's printed life
       *[other] { $life } life
    }, 1 glory, 1 peril and { $wards ->
        [0] no wards
        [one] { $wards } ward
       *[other] { $wards } wards
    }. A passage lies on each side, and you take one card from the shop for free.
    .title = The goal
    .rulings =
        The source holds two sets of house rules, which we play as the classic and the boss variant. Where it points to Dungeoneer's own rulebook, as for doors, fights and quests, we follow public summaries of that game.
        The game is lost when every hero is dead, or after { $turn_limit ->
            [one] { $turn_limit } round
           *[other] { $turn_limit } rounds
        }.
rules-turn =
    A turn gives you as many action points as your Speed. Doors lock and traps arm again, and only the location that you stand in counts as visited.
    First the map grows by one card, for free. Then spend points, one for each move, exploration, quest attempt, climb, counterattack or duel.
    Shopping, using a card, dropping a treasure, setting a ward and trading cost no points. There is no Dungeonlord's phase and no hand of cards.
    .title = A turn
    .rulings = A hero always gets at least one action point, and no score falls below 0.
rules-building =
    A new location is joined to your own, upright or upside down, with a door on both facing sides. Elsewhere a wall against a door simply blocks it.
    A card may not close the map's last free door while the deck has cards. One that does not fit goes under the deck, and the next is tried. Where none would fit, nothing is drawn and no point is spent.
    .title = Growing the map
    .rulings =
        A starting passage that can't be joined to the Entrance is drawn again.
        Once no card fits anywhere, a quest whose room is still in the deck moves to the room farthest from the Entrance.
rules-doors =
    A threat is a die plus a score against a target, and equal passes.
    The door that counts is the one on the card that you leave. A lock that you fail keeps you in place and spends the point. A trapped door that you fail gives one wound, and you pass.
    Whoever fails a pit's threat is in it, and must pass the same threat to climb out.
    .title = Doors and threats
    .rulings =
        Doors are passed with Speed, and one that you got through stays open for the turn.
        From a pit you can't move, explore, attempt a quest, duel or retreat. A fall does not spare you the peril roll.
rules-entering =
    Moving gives no glory. A location with no ward that you have not visited this turn first springs its own hazard. Then a monster that sits there attacks, on every entry.
    With no monster there, the danger is the larger of your peril and the location's. Roll a die. { $peril_gain ->
        [always] Whatever it shows, you gain the location's peril, as on every entry. Above the danger, nothing more happens.
       *[other] Above the danger, nothing happens and you gain the location's peril.
    } Otherwise the top peril card is played: a trap, a monster, or a curse, which stays while another card is drawn. In the classic variant shifts and warps go under the deck.
    For slaying that monster you gain the location's glory and lose its peril. You may then leave a ward there for good: it stops the hazard and the roll.
    .title = Entering a location
    .rulings =
        The Entrance has no peril roll.
        A hazard's monster must be beaten. If you leave it alive, the location does not count as visited, and both it and the roll wait for your next entry.
        Passing a trap from the deck is rewarded like slaying a monster. A hazard or a quest's guardian gives no such reward. Peril never falls below 0.
        The ward can be set until you leave the location or end the turn.
        Another card is drawn after a shift or a warp that goes under the deck. Equal curses do not stack, and a curse's first turn is the one in which it is drawn.
        A deck with nothing to play has its discards shuffled in. One encounter never draws the same card twice.
rules-fights =
    The monster attacks with Melee, Magic or Speed. You both roll a die and add that score, and the higher wounds the lower.
    After each of its attacks you may counterattack once for a point, in Melee or Magic. That is another opposed roll, and you can lose it.
    While the monster lives, fight another round or retreat to where you came from, with no point and no checks. The monster stays behind, and a location holds only one.
    .title = Fights
    .rulings =
        A monster attacks where its lead is largest: Melee first, then Magic, if equal. A score that it lacks counts as 0 against a counterattack.
        { $ties ->
            [both] A tie wounds both sides, in a duel too
           *[other] A tie does nothing
        }, and beating a Speed attack only dodges it. Another round is free, and a card may put its own price on a retreat.
        A monster keeps its wounds, except a hazard's. Guardians and the monsters of the last fight do not count towards the one that a location holds. That one must be cleared before a quest is attempted there.
        If you are warped to a monster, or one comes beside you in another hero's turn, it does not attack: you may fight it for free, or leave.
        If the way back is gone or holds a monster, retreat to any joined location that holds none. If you can't retreat, you may end the turn, and the fight resumes on your next.
rules-quests =
    A quest names one or two rooms. There you slay, fetch or deliver an escort, search, pass a threat or give something up. The first attempt in a turn is free, and each further one costs a point.
    A finished quest gives a level, up to 4, and its reward.
    .title = Quests
    .rulings =
        Finishing a quest ends the turn. Two rooms may be done in either order, except for an escort.
        If an escort loses all its life, the quest starts again in its first room.
rules-gear =
    The shop is on the Entrance and shows { $shop_size ->
        [one] { $shop_size } card
       *[other] { $shop_size } cards
    }. Buy as many as your glory and your hero's limits allow; each slot refills at once.
    Treasures and boons work as long as you hold them. A consumable is a treasure that is gone once used.
    .title = The shop and your cards
    .rulings =
        A boon can't be dropped. Healing never passes your full life.
        A free card that you have no room for gives its price in glory. No discount takes a price below 1, and no blow deals less than one wound.
        A location's own abilities can't be used while a monster is there. No ability works more than 20 times in a turn.
rules-boss =
    In this variant your first card is random, and the last quest stays hidden until another is finished. { $peril_gain ->
        [quiet] By a house rule, peril still grows only when nothing happens.
       *[other] Entering a location adds its peril to yours, whatever happens there.
    }
    Consumables are in the peril deck instead of the shop, and shifts and warps are played.
    The boss and its minion, the other monster with the highest peril, are set aside. With every quest done, beat both on the Entrance to win.
    .title = The boss variant
    .rulings =
        { $peril_gain ->
            [quiet] With no roll, no peril is added.
           *[other] Peril is added after the roll, and also where a ward or an earlier visit spares you the roll.
        } A retreat or a warp adds none.
        A consumable that you draw is yours, takes no slot, and ends the encounter with no reward.
        A shift or warp has a random legal result that keeps the map connected, with no checks and no reward. The Entrance never moves.
        The last fight starts on arrival and shuts the shop. The minion comes first. You may retreat from it, and its wounds stay.
rules-coop =
    Two, three or four heroes share { $quests_set ->
        [0] 3, 4 or 5 quests
        [one] { $quests_set } quest
       *[other] { $quests_set } quests
    }, and all win when the quests are done and any one of them gets out. The first player is drawn by lot.
    Heroes in one location may trade treasures, never boons. The receiver pays the giver the price in glory.
    .title = Co-op
    .rulings =
        Glory, peril and curses are each hero's own, and each fights alone. Wards protect everyone. The finisher of a quest gains the level.
        Each hero has their own wards. The free first cards are taken in turn order, and the shop refills after each.
        Either hero may propose a trade, which costs no point, and the other must agree. A refused one is not asked again that turn.
        A dead hero's treasures and escort stay on the spot. The boss variant works in co-op too.
rules-versus =
    Each hero has { $own_quests ->
        [0] no quests
        [one] { $own_quests } quest
       *[other] { $own_quests } quests
    } of their own, and one is common. The first to finish { $rival_quests } and get out wins. { $last_alive ->
        [1] So does the last one alive.
       *[other] A hero who outlives every rival must still do so.
    }
    There is no trading. Once a turn, for a point, you may duel a hero in your location.
    .title = Versus
    .rulings =
        A duel is one opposed roll in the score that the challenger picks, never on the Entrance. Its winner wounds the loser or takes an escort, and a personal quest goes with its escort.
        The common quest is replaced when done, and own and common ones count alike. A dead hero's own quests are discarded.
        At the turn limit, or when every hero is dead, nobody wins. Versus is for the classic variant only.
rules-cards = These are the pack's cards. Each one's text is made from the same data that the game plays by.
    .title = The cards

table-heroes = Heroes
table-locations = Locations
table-quests = Quests
table-monsters = Monsters
table-perils = Traps, curses, shifts and warps
table-attachments = Attachments
table-gear = Treasures and boons
head-card = Card
head-rules = What it does
