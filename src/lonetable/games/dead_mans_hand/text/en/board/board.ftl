dm-card-index = { $value }
dm-card-down = A face-down card
dm-joker = Joker

## The table

dm-street = The street
dm-order = Order of play
dm-order-hint = Models act from left to right, the highest card first. One that interrupts gives up its place.
dm-to-come = The actions it has still to do.
dm-turn = Turn
dm-way-out = The way out
dm-cards = Cards
dm-goal = Goal
dm-log = Log
dm-news-out = { $name } is out
dm-news-hurt = { $name }: +{ $count ->
        [one] { $count } marker
       *[other] { $count } markers
    }
dm-cm = { $cm } cm
dm-figures = Markers { $markers } of { $hits }. Nerve { $nerve }+, shooting { $shoot }, brawling { $brawl }.
dm-moves-made = It has moved this turn: −{ $count } to shots at it.
dm-condition = { $state ->
        [empty] Out of ammo: it must reload.
        [jammed] Its gun is jammed: that takes two reloads.
        [aim] It has taken aim.
        [surprised] Surprised: it acts last and can't interrupt.
        [waiting] It can't act or be attacked yet.
        [held] Locked up, until a friend comes to open the door.
        [loot] Carries the loot.
        [climb] On a roof or a balcony.
        [drunk] Drunk: only two actions.
        [brawl] In a brawl: it can't shoot.
        [out] Out of action.
        [hidden] In hiding.
        [reserve] Yet to ride in.
        [escaped] Got away.
       *[unplaced] Not placed yet.
    }
dm-callout = { $what ->
        [miss] Miss
        [out] Down!
        [out-of-ammo] Out of ammo
        [nerve-held] Holds
        [nerve-failed] Shaken
        [took] Got it!
        [aimed] Aims
        [reloaded] Reloads
        [recovered] Recovers
        [hindered] Foiled
        [action-lost] Action lost
       *[marker] Hit!
    }

## Objectives

dm-loot = Loot
dm-loot-hint = A model of the side that is after it takes it with one action, from within 5 cm. It drops where its carrier falls.
dm-objective-hint = Head there, as far as this activation allows.
dm-finish = Finish
dm-last-turn = Time runs out at the end of turn { $last }.
dm-loot-state = { $state ->
        [gone] The loot is out of town.
        [carried] { $name } has the loot.
       *[lying] Nobody has the loot.
    }
dm-role-state = { $role }: { $state ->
        [held] locked up
        [escaped] got away
        [out] out of action
        [in] at large
       *[other] not on the table yet
    }.
dm-progress = { $kind ->
        [last] Turns left: { $left } of { $needed }.
        [hold] { $name }, turns held in a row: { $done } of { $needed }.
        [reach-building] { $name }, models inside: { $done } of { $needed }.
        [reach-end] Models at the far end: { $done } of { $needed }.
       *[get-away] Models out of town: { $done } of { $needed }.
    }

## Cards

dm-card-counts = Deck { $deck } · { $gangs ->
        [2] their hand
       *[other] their hands
    }
dm-peek = Look at my cards
dm-hide = Hide my cards

## Choosing

dm-order-how = { $how ->
        [touch] { $shot ->
            [yes] Touch an enemy to fire, or the ground to move.
           *[no] Touch the ground to go there, or an enemy to get a shot at him.
        }
       *[mouse] Click an enemy, the ground, or both, and confirm. The rings are one, two and three moves.
    }
dm-deed = { $deed ->
        [move] { $count ->
            [1] move
            [2] move twice
           *[other] run
        }
        [aim] { $count ->
            [1] aim
           *[other] aim twice
        }
        [shoot] { $count ->
            [1] shoot
            [2] shoot twice
           *[other] shoot three times
        }
        [reload] { $count ->
            [1] reload
           *[other] reload twice
        }
        [recover] { $count ->
            [1] recover
           *[other] recover ×{ $count }
        }
        [both-barrels] both barrels
        [free] open the cell
        [take] take the loot
        [charge] charge
        [leave] leave town
        [brawl] fight on
       *[waiting] stay put
    }
dm-volley = { $name }: hit { $hit }%{ $out ->
        [0] {""}
       *[other] {" "}· out { $out }%
    }
dm-gamble = If the card spares your friend
dm-brawl-odds = Brawl: win { $win }% · lose { $lose }%
dm-breaks-off = Breaking off takes a nerve test
dm-first-shot = First shot: { $why }
dm-unless-answered = The chances are for all the shots together, if nobody replies.
dm-snag = { $snag ->
        [short] That is as far as he gets
        [out-of-range] { $name } is out of range
        [out-of-sight] { $name } is out of sight
        [no-action] No action is left for a shot
        [barred] { $name } can't be shot at now
        [in-brawl] He must break off the brawl first.
       *[no-way] There is no way there. Stairs and horses are among the plans by hand.
    }
dm-threat-from = { $name } could hit back: { $hit }%{ $cover ->
        [yes] , with you in cover
       *[no] {""}
    }
dm-no-threat = Nobody has a shot at that spot now.
dm-clear = Start again
dm-by-hand = Declare by hand
dm-briefly = { $verb ->
        [quick] { $name } fires
        [duck] { $name } ducks
        [both] { $name }, both barrels
       *[shoot] { $name }
    }
dm-odds-briefly = { $hit }%{ $out ->
        [0] {""}
       *[other] {" "}· out { $out }%
    }
dm-point = Point at the lit ground and click, or use the arrow keys and Enter.
dm-point-touch = Tap the lit ground to try a spot, and tap it again to go there.
dm-point-key = Then shade shows what is out of sight, a black line your shot, and red dots an enemy’s.
dm-here = Here
dm-fine-here = This spot is allowed.
dm-no-shots = From here no one is in range, either way.
dm-no-shot = No shot from here
dm-range = { $weapon } range is only { $cm } cm
dm-no-modifiers = No modifiers
dm-odds = Hit { $hit }%{ $out ->
        [0] {""}
       *[other] {" "}· out { $out }%
    }
dm-threat = Shoots back: { $hit }%{ $cover ->
        [yes] , you are in cover
       *[no] {""}
    }
dm-may-quick = may take a quick shot
dm-stance = { $stance ->
        [roof] Up top
       *[mounted] Mounted
    }
dm-place-all = Place for me
dm-compose = Another plan
dm-back = Back
dm-swap = { $name } may swap the { $card } for one of these.
dm-redraw = Pick a lit model near the boss for a second card.
dm-trade = To give a model a card from your hand, pick the card.
dm-pass = { $question ->
        [choose-preparation] Keep these cards
        [may-cancel] Let it stand
        [may-appear] Not yet
        [may-call] Not yet
        [choose-move] Skip
        [choose-target] Hold fire
        [choose-duck] Stay put
       *[reply] No answer
    }

## The list of keys

dm-key-number = Pick a plan, a target or an answer
dm-key-point = Move the point, also with W, A, S and D; finely with Shift
dm-key-confirm = Confirm the order, or go to the point
dm-key-next = The next plan for the same order
dm-key-pass = Give no answer, or skip an action
