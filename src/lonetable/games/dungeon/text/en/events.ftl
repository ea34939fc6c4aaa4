## Set-up

event-hero = { $players ->
        [1] The { NAME($hero) } lights a torch and goes down.
       *[other] Player { $player } is the { NAME($hero) }.
    }
event-passage = To the { NAME($side) }: the { NAME($location) }.
event-first = The lot falls on the { NAME($hero) }, who goes first.
event-stocked = For sale: { NAME($card) }.
event-quest-shown = A quest: { NAME($quest) }.
    .tip = A quest's card names its room and what to do there. The room may still be in the location deck.
    .rule = quests
event-quest-dealt = The { NAME($hero) }'s own quest: { NAME($quest) }.
    .tip = Only its owner can finish a personal quest. The common one goes to whoever is first.
    .rule = versus
event-picked = The { NAME($hero) } starts with: { NAME($card) }.

## Turns and building

event-turn = Round { $round }. The { NAME($hero) } has { $points ->
        [one] { $points } action point
       *[other] { $points } action points
    }.
    .rule = turn
event-location-drawn = Torchlight finds the { NAME($location) }.
    .rule = building
event-location-unfit = The { NAME($location) } does not fit here, and goes under the deck.
    .rule = building
event-placed = The card is laid to the { NAME($side) }.
event-quest-moved = No way to the { NAME($room) } can open now, so the quest { NAME($quest) } moves to the { NAME($location) }.
    .rule = building
event-moved = The { NAME($hero) } enters the { NAME($location) }.

## Threats

threat-name = { $what ->
        [lock] The lock
        [door] The trapped door
        [hazard] The trap at the way in
        [pit] The pit
        [climb] The climb
       *[other] { NAME($card) }
    }
aid = { $added } { $card ->
        [none] this turn
       *[other] { NAME($card) }
    }
threat-sum = { $score ->
        [none] { $bonus ->
            [0] { $roll }
           *[other] { $roll }{ $aided } = { $total }
        }
       *[other] { $roll } { $added } { NAME($score) }{ $aided } = { $total }
    } against { $target }
event-passed = { threat-name }: { threat-sum }, { $what ->
        [lock] it opens
        [climb] out at last
        [quest] a success
        [test] a success
       *[other] safely past
    }.
    .tip = A threat is a die plus a score against a target. Equal passes.
    .rule = doors
event-failed = { threat-name }: { threat-sum }, { $what ->
        [lock] it holds
        [pit] a fall
        [climb] back to the bottom
        [quest] not this time
        [test] a failure
       *[other] it springs
    }.
    .tip = A threat is a die plus a score against a target. Equal passes.
    .rule = doors

## Encounters

event-quiet = The die shows { $roll }, above danger { $danger }: all is quiet.
    .tip = A quiet entry adds the location's peril to yours, so the next one is less likely to be quiet. Its glory comes only from winning an encounter.
    .rule = entering
event-encounter = The die shows { $roll }, not above danger { $danger }: something stirs.
    .tip = The danger is the larger of your peril and the location's. Win an encounter to gain glory and lose peril.
    .rule = entering
event-no-card = Nothing comes: the peril deck has no card to play.
event-reshuffled = The discards are shuffled into the peril deck.
event-monster-drawn = A monster comes out of the dark.
event-trap-drawn = A trap: { NAME($card) }!
    .tip = Getting past a trap from the deck is rewarded like a kill: you gain the location's glory and lose its peril.
    .rule = entering
event-curse-drawn = A curse on the { NAME($hero) }: { NAME($card) }. { $rules }
    .tip = A curse stays for its printed time, and one more card is drawn.
    .rule = entering
event-curse-again = { NAME($card) } again; the same curse does not stack.
    .rule = entering
event-put-under = { NAME($card) } is not played in this variant, and goes under the deck.
    .rule = entering
event-shift-drawn = The dungeon shifts: { NAME($card) }.
    .tip = A shift rearranges the map, so check your route. Every location can still be reached.
    .rule = boss
event-warp-drawn = Something takes hold of the { NAME($hero) }: { NAME($card) }.
    .tip = A warp carries you to another location, with no hazard and no peril roll there.
    .rule = boss
event-warped = The { NAME($hero) } comes up at the { NAME($location) }.
event-turned = The { NAME($location) } swings round.
event-shifted = The { NAME($location) } slides away to another door.
event-swapped = The { NAME($location) } and the { NAME($other) } change places.
event-unmoved = Nothing can move, and the water settles.
event-warded = The { NAME($hero) } sets a ward at the { NAME($location) }.
    .rule = entering

## Fights

event-fight = { $role ->
        [finale] The { NAME($monster) } bars the way out.
        [quest] The { NAME($hero) } calls out the { NAME($monster) }.
       *[other] The { NAME($monster) } falls upon the { NAME($hero) }.
    }
    .tip = Each side rolls a die and adds the same score. The higher wounds the lower.
    .rule = fights
event-foe-attacks = The { NAME($monster) } attacks: { $roll } { $added } { NAME($score) } = { $total }.
    .rule = fights
event-foe-parries = The { NAME($hero) } strikes back, and the { NAME($monster) } guards: { $roll } { $added } { NAME($score) } = { $total }.
    .rule = fights
event-clash = The { NAME($hero) }: { $roll } { $added } { NAME($score) }{ $aided } = { $total } against { $against }, { $result ->
        [hit] a hit
        [dodged] dodged
        [tie] a tie
       *[hurt] beaten
    }.
    .tip = { $result ->
        [dodged] Beating a Speed attack only dodges it. To wound this monster, counterattack.
       *[other] { event-fight.tip }
    }
    .rule = fights
event-struck = The { NAME($monster) } takes { $wounds ->
        [one] { $wounds } wound
       *[other] { $wounds } wounds
    }, with { $life } life left.
event-mended = The { NAME($monster) } heals to { $life } life.
event-slain = The { NAME($hero) } slays the { NAME($monster) }.
event-banished = The { NAME($monster) } sinks out of sight.
event-retreated = The { NAME($hero) } falls back to the { NAME($location) }.
    .tip = { $topic ->
        [hazard] A location's guardian shakes off its wounds, and attacks again if you enter on a later turn.
        [quest] The monster keeps its wounds until your next try.
       *[deck] The monster stays where it is, with its wounds, and attacks whoever enters.
    }
    .rule = fights
event-died = The { NAME($hero) } dies at the { NAME($location) }.

## The hero's figures

event-wounded = The { NAME($hero) } takes { $wounds ->
        [one] { $wounds } wound
       *[other] { $wounds } wounds
    }{ $life ->
        [0] {""}
       *[other] , with { $life } life left
    }.
    .tip = Wounds do not heal by themselves, and at 0 life the hero dies. Look for healing in the shop and on locations' cards.
    .rule = fights
event-healed = The { NAME($hero) } regains { $amount } life, and has { $life }.
event-glory-up = +{ $amount } glory, now { $total }.
    .tip = Glory is money: spend it at the Entrance.
    .rule = gear
event-glory-down = −{ $amount } glory, now { $total }.
event-peril-up = +{ $amount } peril, now { $total }.
    .rule = entering
event-peril-down = −{ $amount } peril, now { $total }.
event-points = Action points: now { $total }.
event-wards = Wards: now { $total }.
event-boosted = { $boost } this turn.
event-levelled = The { NAME($hero) } reaches level { $level }.
    .rule = quests

## Cards

event-ability = The { $of ->
        [rule] rule
       *[other] card
    } “{ NAME($card) }” takes effect.
event-used = The { NAME($hero) } { $of ->
        [hero] draws on their own gift
        [rule] uses the rule “{ NAME($card) }”
        [monster] deals with the { NAME($card) }
        [curse] works at the curse { NAME($card) }
        [boon] calls on { NAME($card) }
        [treasure] uses the { NAME($card) }
       *[other] makes use of the card “{ NAME($card) }”
    }.
event-found = The { NAME($hero) } finds: { NAME($card) }. { $rules }
    .tip = A card's bonuses work as long as you hold it. One that says “Use” waits among your choices until it can help.
    .rule = gear
event-sold = The { NAME($hero) } finds { NAME($card) }, has no room for it, and takes its price instead.
    .rule = gear
event-lost = The { NAME($hero) } loses: { NAME($card) }.
event-lifted = The curse { NAME($card) } leaves the { NAME($hero) }.
event-bought = The { NAME($hero) } buys { NAME($card) } for { $price } glory.
event-dropped = The { NAME($hero) } drops: { NAME($card) }.
event-taken = The { NAME($hero) } picks up: { NAME($card) }.
event-would-fail = The die shows { $roll }, which would fail.
event-chose = The { NAME($hero) } makes the choice on “{ NAME($card) }”.
event-charge = { $left ->
        [0] That was its last charge.
       *[other] Charges left: { $left }.
    }
event-shielded = { $wounds ->
        [one] The next wound this turn will be prevented.
       *[other] The next { $wounds } wounds this turn will be prevented.
    }
event-prevented = { $wounds ->
        [one] { $wounds } wound is prevented.
       *[other] { $wounds } wounds are prevented.
    }
event-grew = { NAME($monster) }: { $boost }.
event-ward-lifted = The { NAME($hero) } takes the ward from the { NAME($location) }, and has { $total }.
event-attachment-drawn = { NAME($card) } turns up. { $rules }
    .tip = An attachment stays on this location, or waits here for the next monster. One more card is drawn.
    .rule = entering
event-attachment-again = { NAME($card) } again; it already lies here.
event-attached = { NAME($card) } is laid on { $to_monster ->
        [1] the monster
       *[other] this location
    }. { $rules }
event-detached = { NAME($card) } is discarded.
event-endless = “{ NAME($card) }” has been set off { $times } times, and is stopped until the next turn.
event-restocked = The shop's cards go under the deck.

## Quests

event-escort-joined = { NAME($quest) }: the { NAME($hero) } must now reach the { NAME($location) }.
    .tip = The escort follows you. In the quest's second room, hand it over to finish.
    .rule = quests
event-escort-wounded = { NAME($quest) }: the escort is hurt, with { $life } life left.
event-escort-lost = { NAME($quest) }: the escort is lost. The quest starts again at the { NAME($location) }.
    .rule = quests
event-sacrificed = The { NAME($hero) } gives up: { NAME($card) }.
event-quest-halfway = That is half of the quest { NAME($quest) }. The rest is at the { NAME($location) }.
event-quest-done = The { NAME($hero) } finishes the quest { NAME($quest) }!
    .tip = A finished quest gives a level and its reward, and ends the turn.
    .rule = quests

## Between heroes

event-offered = The { NAME($hero) } offers the { NAME($other) } { NAME($card) } for { $price } glory.
    .rule = coop
event-asked = The { NAME($hero) } asks the { NAME($other) } for { NAME($card) }, at { $price } glory.
    .rule = coop
event-declined = The { NAME($hero) } says no.
event-traded = The { NAME($hero) } hands over { NAME($card) }, and the { NAME($other) } pays { $price } glory.
event-duel = The { NAME($hero) } challenges the { NAME($other) } in { NAME($score) }.
    .rule = versus
event-duel-roll = The { NAME($hero) }: { $roll } { $added } { NAME($score) }{ $aided } = { $total }.
event-duel-tied = Neither gives way.
event-duel-won = The { NAME($hero) } beats the { NAME($other) }.
event-seized = The { NAME($hero) } takes over the escort of { NAME($quest) }.
    .rule = versus
