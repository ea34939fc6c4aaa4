game = Dungeon
    .blurb = Lay out a drowned abbey card by card, finish your quests, and get out. Alone, together or as rivals.
    .credit = House rules for Dungeoneer by Atlas Games, after Mr_Bob, Robert Olesen and the Russian author who joined their ideas. Every card here is our own, and this table is unofficial.

summary = { $heroes }: round { $rounds }, quests { $quests } of { $needed }
summary-setting-out = Setting out

## House rules

option-variant = Variant
    .help = Whether a boss waits at the way out.
choice-variant-classic = Classic
    .hint = Finish the quests and walk out.
choice-variant-boss = Boss
    .hint = Peril always grows, the map shifts, and the way out is guarded.
option-mode = Mode
    .help = Alone, together or against each other.
choice-mode-solo = Solo
    .hint = One hero.
choice-mode-coop = Co-op
    .hint = Shared quests, and treasures to trade.
choice-mode-versus = Versus
    .hint = A race with duels. Classic only.
option-players = Players
    .help = 1 for solo, else 2 to 4.
option-hero = Hero
    .help = One for each seat, or drawn at random.
choice-hero-random = Random
    .hint = Drawn from the heroes that nobody chose.
option-entrance = Entrance
    .help = Where the descent begins. The pack has several.
option-boss = Boss
    .help = The pack has several. The others are left out of the game.
option-life = Life
    .help = Each hero's full life, instead of the printed one.
option-wards = Wards
    .help = How many locations each hero can make safe.
option-shop_size = Shop size
    .help = How many cards the shop shows.
option-quests = Quests
    .help = How many must be finished: 3 by the rules, or 4 and 5 for three and four in co-op.
option-turn_limit = Turn limit
    .help = After this many rounds the game is lost; in versus, nobody wins.
option-peril_gain = Peril gain
    .help = When a location adds its peril to the hero's. It follows the variant unless set.
choice-peril_gain-quiet = When quiet
choice-peril_gain-always = On every entry
option-ties = Ties
    .help = What equal totals do in a fight or a duel.
choice-ties-none = Nothing
choice-ties-both = Wound both
option-last_alive = The last one alive wins
    .help = In versus, a hero wins once every rival is dead. Otherwise a survivor must still finish the quests and get out.

box-wilds = The Wilds, our second box

preset-as-written = Solo descent
    .hint = Finish three quests, and get out alive.
preset-boss = The Abbot waits
    .hint = The harder solo variant, with a fight at the way out.
preset-coop = Together
    .hint = Two to four heroes share the quests.
preset-versus = Rivals
    .hint = The first out with three quests wins.

## Prompts

turn-tip = { $topic ->
        [first-step] Choose a lit card to step there, and look for your quests' rooms beyond it. A percentage on a card is the chance of trouble on the way in.
        [quest] A quest can be attempted here. The turn's first try is free, even with no points left.
        [ward] You may leave a ward here, and this location is safe for good. Wards are few, so keep them for places that you will cross again.
        [shop] You can afford a card in the shop. Buying costs glory, but no action point.
        [duel] A rival is here. Once a turn, for a point, you may duel to wound them or take their escort.
        [trade] Heroes who stand together may trade treasures, each for its price in glory.
        [rest] No monster comes while you stand still. The next turn brings fresh points and, if it fits, a free location card.
       *[step] A move costs a point, and so does exploring, which lays one more card. Choose a distant card to walk all the way there.
    }
prompt-choose-first-card = { NAME($hero) }: take one card from the shop, free.
    .tip = To win, finish the quests and return to the Entrance. Arm yourself first: a card that raises Melee or Magic is a good start.
    .rule = gear
prompt-place-location = { NAME($hero) }: where will you lay the { NAME($location) }?
    .tip = { $topic ->
        [quest-room] A quest needs this room: its number is on the card. Lay it, then go in to attempt the quest.
       *[placing] A card is laid where its doors fit. If there are several places, choose one. Each turn starts with one free card.
    }
    .rule = building
prompt-choose-action = { NAME($hero) }: { $points ->
        [one] { $points } action point
       *[other] { $points } action points
    } to spend.
    .tip = { turn-tip }
    .rule = turn
prompt-homeward = { NAME($hero) }: the quests are done. Get to the Entrance!
    .tip = The way back has peril rolls too, so go through your wards where you can.
    .rule = goal
prompt-in-pit = { NAME($hero) } is in a pit. Each try at climbing costs a point.
    .tip = Climbing out takes the same roll as clearing the pit. A failed try costs only the point.
    .rule = doors
prompt-spent = { NAME($hero) } has no points left: only free actions remain.
    .tip = { turn-tip }
    .rule = turn
prompt-choose-in-fight = { NAME($hero) } against the { NAME($monster) }: what now?
    .tip = { $topic ->
        [outmatched] This monster wins more rounds than you do, and a lost fight is death. Retreat costs no point, and in a counterattack you choose the score.
        [cornered] There is no retreat from here. Another round is free. A counterattack costs a point, but you choose the score.
       *[rounds] Another round is free. A counterattack costs a point, but you choose the score. Retreat costs no point.
    }
    .rule = fights
prompt-answer-trade = { $giving ->
        [1] { NAME($hero) }: sell { NAME($card) } to the { NAME($other) } for { $price } glory?
       *[other] { NAME($hero) }: buy { NAME($card) } from the { NAME($other) } for { $price } glory?
    }
    .tip = A trade costs no point, and happens only if you agree.
    .rule = coop
prompt-choose-prize = { NAME($hero) } won the duel: wound, or take the escort?
    .tip = Whoever takes the escort can finish its quest.
    .rule = versus
prompt-choose-reply = { NAME($hero) }: your { $roll } would fail. Answer it with a card?
    .rule = gear
prompt-choose-effect = { NAME($hero) }: “{ NAME($card) }” gives a choice.
    .rule = gear
prompt-roll-threat = { NAME($hero) }: roll a die for the threat. { $chance ->
        [100] It can't fail.
        [0] It can't pass.
       *[other] { $needs } or more passes.
    }
    .rule = doors
prompt-roll-peril = { NAME($hero) }: roll a die for peril. Above { $danger } is quiet.
    .rule = entering
prompt-roll-foe = Roll a die for the { NAME($monster) }.
    .rule = fights
prompt-roll-hero = { NAME($hero) }: roll a die for { NAME($score) }, against { $against }.
    .rule = fights
prompt-roll-challenger = { NAME($hero) }: roll a die for the duel.
    .rule = versus
prompt-roll-defender = { NAME($hero) }: roll a die to answer the duel.
    .rule = versus
prompt-name-card = { $deck ->
        [draw-hero] { $players ->
            [1] Draw a hero, and name them.
           *[other] Draw a hero for player { $owner }, and name them.
        }
        [draw-passage] Draw a passage to lie { NAME($side) } of the Entrance, and name it. Redraw one that won't join.
        [draw-location] Draw a location to join the { NAME($location) }, and name it.
        [draw-peril] { NAME($hero) }: draw a peril card at the { NAME($location) }, and name it.
        [draw-quest] { $hero ->
            [none] { $players ->
                [1] Draw a quest, and name it.
               *[other] Draw a common quest, open to every hero, and name it.
            }
           *[other] Draw the { NAME($hero) }'s own quest, and name it.
        }
        [draw-first] Draw lots, and name who goes first.
        [draw-upheaval] Draw lots, and name { $upheaval ->
            [shift-turn] the location that swings round
            [shift-move] the location that slides, and where to
            [shift-swap] the location that changes places with the { NAME($location) }
           *[warp] where the { NAME($hero) } is carried
        }.
        [draw-stock] Draw a glory card for the shop, and name it.
       *[draw-loot] Draw a glory card for the { NAME($hero) }, and name it.
    }

## Offers

offer-move = Go { NAME($side) }: { NAME($location) }
    .rule = entering
ahead-locked = Locked: stays shut { $risk }% of the time.
ahead-trapped = Trapped door: { $risk }% to take a wound.
ahead-pit = A pit: { $risk }% to fall in.
ahead-trap = A trap at the way in: { $risk }% to spring it.
ahead-fight = The { NAME($monster) } attacks at the way in.
ahead-monster = The { NAME($monster) } waits there.
ahead-finale = The last fight starts there.
ahead-encounter = { $encounter ->
        [0] No encounter.
        [100] An encounter is certain.
       *[other] Encounter: { $encounter }%.
    }
behind-locked = The lock on that side bars only the way back.
behind-trapped = The trapped door on that side threatens only the way back.
offer-explore = Explore
    .hint = 1 point: join one more location to this one.
    .rule = building
offer-place = To the { NAME($subject) }, { $turned ->
        [1] upside down
       *[other] upright
    }
    .hint = Joins { $joins ->
        [one] { $joins } location
       *[other] { $joins } locations
    }, and leaves { $free ->
        [one] { $free } free door
       *[other] { $free } free doors
    }.
    .rule = building
offer-climb = Climb out
    .hint = 1 point: works { $chance }% of the time.
    .rule = doors
offer-attempt = { $task ->
        [slay] Fight the { NAME($monster) }
        [fetch] Take the escort: { NAME($quest) }
        [deliver] Hand over the escort: { NAME($quest) }
        [offering] Give up { NAME($card) }: { NAME($quest) }
       *[other] Attempt: { NAME($quest) }
    }
    .hint = { $cost ->
        [0] The turn's first try is free.
       *[other] 1 point.
    }{ $task ->
        [search] {" "}Works { $chance }% of the time.
        [threat] {" "}Works { $chance }% of the time.
       *[other] {""}
    }
    .rule = quests
clash-odds = { $dodge ->
        [1] You dodge { $hit }%
       *[other] You hit { $hit }%
    }, and are hit { $hurt }%.
offer-fight = Fight one round
    .hint = { $free ->
        [1] Free
       *[other] No point
    }: it attacks with { NAME($score) }. { clash-odds }
    .rule = fights
offer-engage = Fight the { NAME($monster) }
    .hint = { $free ->
        [1] Free
       *[other] No point
    }: it attacks with { NAME($score) }. { clash-odds }
    .rule = fights
offer-counter = Counterattack: { NAME($score) }
    .hint = 1 point. { clash-odds }
    .rule = fights
offer-retreat = Retreat to the { NAME($location) }
    .hint = { $free ->
        [1] Free, with no checks.
       *[other] No point and no checks.
    }{ $finale ->
        [1] {" "}{ ahead-finale }
       *[other] {""}
    }
    .rule = fights
offer-stand-off = Hold on until next turn
    .hint = You can't retreat. The fight resumes with fresh action points.
    .rule = fights
offer-ward = Set a ward here
    .hint = No more hazards or encounters here, for good. You have { $left }.
    .rule = entering
offer-use = { $of ->
        [hero] Use your ability
        [treasure] Use { NAME($card) }
        [boon] Use { NAME($card) }
       *[other] Use: { NAME($card) }
    }{ $target ->
        [2] {" "}(2)
        [3] {" "}(3)
       *[other] {""}
    }
    .rule = gear
offer-keep = Keep the roll
    .hint = { $wounds ->
        [0] It fails.
        [one] It fails, for { $wounds } wound.
       *[other] It fails, for { $wounds } wounds.
    }
    .rule = gear
offer-choose = { $effects }
    .rule = gear
offer-buy = Buy { NAME($card) } for { $price }
    .rule = gear
offer-pick = Take { NAME($card) }
    .rule = gear
offer-take = Pick up { NAME($card) }
    .rule = coop
offer-drop = Drop { NAME($card) }
    .hint = It is discarded.
    .rule = gear
offer-offer = Offer { NAME($card) } to the { NAME($other) } for { $price }
    .rule = coop
offer-ask = Ask the { NAME($other) } for { NAME($card) }, at { $price }
    .rule = coop
offer-accept = Agree
offer-decline = Refuse
offer-duel = Duel the { NAME($other) }: { NAME($score) }
    .hint = 1 point. You win { $win }%, and lose { $lose }%.
    .rule = versus
offer-wound = Wound the { NAME($other) }
    .rule = versus
offer-seize = Take the escort: { NAME($quest) }
    .rule = versus
offer-end = End the turn
    .rule = turn
offer-warp = { NAME($location) }
offer-shift = { NAME($location) }, to { $x } east and { $y } south of the Entrance
offer-swap = { NAME($other) }

sets-off = { NAME($card) }: { $effects }.
warning-death = This would take your last life.
warning-escort = This would kill your escort, and its quest would start again.
warning-finale = The last fight starts as soon as you arrive, and the shop stays shut until the { NAME($boss) } is beaten.

## Endings

tally = { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }, quests { $quests } of { $needed }.
outcome-escaped = Daylight
    .text = { $mode ->
        [versus] The { NAME($hero) } is the first out with the quests done.
        [coop] The quests are done, and the news has reached the surface.
       *[other] The { NAME($hero) } climbs out with every quest done.
    } { tally }
outcome-boss-slain = The way out is clear
    .text = The { NAME($boss) } falls on the very threshold. { tally }
outcome-last-alive = The last one standing
    .text = The { NAME($hero) } has outlived every rival. { tally }
outcome-killed = The torch goes out
    .text = { $mode ->
        [solo] The { NAME($hero) } died at the { NAME($location) }{ $monster ->
            [none] {""}
           *[other] , where the { NAME($monster) } still waits
        }.
       *[other] No hero is left alive.
    } { tally }
outcome-turn-limit = Too late
    .text = The last round is over, and nobody has got out. { tally }

## Marks on the board

mark-life = Life
    .hint = At 0 the hero dies. Healing never passes the full life.
    .rule = fights
mark-glory = Glory
    .hint = Won in encounters and spent in the shop. A location shows what it gives.
    .rule = gear
mark-peril = Peril
    .hint = A die that is not above your peril, or the location's, brings an encounter.
    .rule = entering
mark-points = Action points
    .hint = As many each turn as your Speed. Moving, exploring and counterattacking cost 1.
    .rule = turn
mark-level = Level
    .hint = Each finished quest gives one, up to { $highest_level }, and scores grow with it.
    .rule = quests
mark-melee = Melee
    .hint = Added to the die in close fighting and feats of strength.
    .rule = fights
mark-magic = Magic
    .hint = Added to the die against spells and in casting them.
    .rule = fights
mark-speed = Speed
    .hint = Gives action points, opens doors and dodges. Beating a Speed attack deals no wound.
    .rule = fights
mark-ward = Ward
    .hint = A warded location has no hazard and no peril roll. Set one after winning an encounter there.
    .rule = entering
mark-quest = Quest room
    .hint = A quest can be attempted here.
    .rule = quests
mark-escort = Escort
    .hint = Follows the hero to the quest's second room.
    .rule = quests
mark-door-open = Open door
    .hint = Asks nothing.
    .rule = doors
mark-door-locked = Locked door
    .hint = To leave by it, a die plus Speed must reach its number. A failure spends the point.
    .rule = doors
mark-door-trapped = Trapped door
    .hint = You always get through, but take a wound unless a die plus Speed reaches its number.
    .rule = doors
mark-pit = Pit
    .hint = Whoever falls in must climb out, at 1 point a try.
    .rule = doors
mark-trap = Trap
    .hint = A threat to pass on entering.
    .rule = entering
mark-curse = Curse
    .hint = Stays for its printed time.
    .rule = entering
mark-shield = Wounds prevented
    .hint = So many of your next wounds this turn do nothing.
    .rule = fights
mark-rules = House rules
    .hint = They came with the pack, and hold for the whole game.
mark-treasure = Treasures
    .hint = Things that can be dropped or traded. The hero's card limits how many.
    .rule = gear
mark-boon = Boons
    .hint = Gifts that can't be dropped or traded. The hero's card limits how many.
    .rule = gear
mark-consumable = Consumable
    .hint = A treasure that is gone once used.
    .rule = gear
mark-shop = Shop
    .hint = Buying is free of action points, but only on the Entrance.
    .rule = gear
mark-hidden-quest = Hidden quest
    .hint = It turns up when another quest is finished.
    .rule = boss
mark-finale = The last fight
    .hint = With every quest done, the minion and then the boss wait on the Entrance.
    .rule = boss
mark-door-free = Free door
    .hint = Nothing lies behind it yet. A new location can be joined here.
    .rule = building
mark-door-blocked = Blocked door
    .hint = It faces a wall, and leads nowhere.
    .rule = building
mark-fight = Guardian
    .hint = It attacks at the way in, before the peril roll.
    .rule = entering
mark-visited = Visited
    .hint = Entered this turn, so coming back brings no hazard and no peril roll.
    .rule = entering
mark-spoils = Dropped treasures
    .hint = A fallen hero left them here, for anyone to pick up.
    .rule = coop
mark-round = Round
    .hint = Each hero takes one turn in a round. The game ends with the last.
    .rule = goal
mark-deck-location = Location deck
    .hint = Each turn starts with a free card from it, if one fits.
    .rule = building
mark-deck-peril = Peril deck
    .hint = An encounter plays its top card: a monster, a trap or a curse.
    .rule = entering
mark-deck-glory = Glory deck
    .hint = Treasures and boons. It refills the shop.
    .rule = gear
