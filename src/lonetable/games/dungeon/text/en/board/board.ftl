### Dungeon's board. Cards, marks, offers and events are worded by the game itself.

## The map

dn-map = The map
dn-risk =
    { $kind ->
        [locked] Stays shut
        [trapped] Wound
        [pit] Fall
        [trap] Trap
        [fight] A fight
        [safe] Safe
       *[encounter] Encounter
    }
dn-walk =
    { $name }: walk there, { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }
dn-walk-on = Walk on
dn-walk-to-quest = Walk to quest { $number }
dn-goal-quest = Quest { $number }
dn-goal-exit = Way out
dn-attempt = Attempt: { $name }
dn-lay-here = Lay here
dn-turn-card = Turn the card
dn-turn-card-hint = Its doors change sides.

## Fights and duels

dn-fight-on = Fight on
dn-fight-on-hint = Free rounds, until it falls or you are hurt.
dn-retreat = Retreat
dn-free = Free
dn-to-pass = not to fail
dn-to-win = win this fight
dn-costs-point = 1 point
dn-odds =
    { $dodge ->
        [1] dodge
       *[0] hit
    } { $win }%, hurt { $lose }%
dn-verdict =
    { $verdict ->
        [hit] A hit!
        [hurt] Wounded
        [dodged] Dodged
        [slain] Slain!
        [won] The challenger wins
        [lost] The defender wins
       *[tie] A tie
    }
dn-duel = Duel
dn-duel-hint = 1 point: one roll each, in the score you choose.

## The shop and trades

dn-shop-hint =
    { $count ->
        [one] You can afford { $count } card.
       *[other] You can afford { $count } cards.
    }
dn-back-to-map = Back to the map
dn-buy = Buy
dn-take-free = Take it free
dn-no-room = No room for it
dn-too-expensive = { $short } more glory needed
dn-at-entrance = Sold on the Entrance
dn-trade = Trade
dn-trade-hint = A treasure for its price, if both agree.
dn-price = Price
dn-purse = Glory { $before } → { $after }
dn-seller = Sells
dn-buyer = Buys

## Panels

dn-tab =
    { $tab ->
        [hero] Hero
        [quests] Quests
        [shop] Shop
       *[log] Story
    }
dn-figure =
    { $id ->
        [points] points
        [glory] glory
        [peril] peril
        [ward] wards
       *[level] level
    }
dn-of = { $count } of { $total }
dn-quests = Quests
dn-quests-hint = Finish them, then get back to the Entrance. A quest’s number marks its room on the map.
dn-stage =
    { $name }: { $state ->
        [done] done
        [found] on the map
       *[unfound] not found yet
    }
dn-led-by = With the { $name }
dn-quest-done = Quest done
dn-fallen = Fallen

## The end

dn-tally-killer = cause of death
dn-tally-locations =
    { $count ->
        [one] location found
       *[other] locations found
    }

## Keys

dn-key-move = Move, or lay the drawn card (also W, A, S, D)
dn-key-explore = Explore
dn-key-end = End the turn
dn-key-number = The choice with that number
dn-key-stop = Stop a walk or a fight; leave the shop
