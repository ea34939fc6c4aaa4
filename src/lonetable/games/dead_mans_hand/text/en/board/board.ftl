dm-card-index = { $value }
dm-card-down = A face-down card
dm-joker = Joker

## The table

dm-street = The street
dm-order = Order of play
dm-order-hint = Models act from left to right, from ace down to joker. One that interrupts gives up its place.
dm-to-come = The actions it has still to do.
dm-turn = Turn
dm-way-out = The way out
dm-drawer = Goal and log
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
        [aimed] Aims
        [reloaded] Reloads
        [recovered] Recovers
        [hindered] Foiled
        [action-lost] Action lost
       *[marker] Hit!
    }

## Cards

dm-hand = Your cards
dm-card-counts = Deck { $deck } · their hand { $theirs }
dm-peek = Look at my cards
dm-hide = Hide my cards

## Choosing

dm-point = Point at the lit ground and click, or use the arrow keys and Enter.
dm-point-touch = Tap the lit ground to try a spot, and tap it again to go there.
dm-point-key = Then shade shows what is out of sight, a black line your shot, and red dots an enemy’s.
dm-here = Here
dm-fine-here = This spot is allowed.
dm-no-shots = From here no one is in range, either way.
dm-no-shot = No shot from here
dm-range = { $weapon } range is only { $cm } cm
dm-far = { $weapon } range: { $range }. Nearest enemy: { $gap }.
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
        [choose-duck] Stay put
       *[reply] No answer
    }

## The list of keys

dm-key-number = Pick a plan, a target or an answer
dm-key-point = Move the point, also with W, A, S and D; finely with Shift
dm-key-confirm = Go to the point
dm-key-pass = Give no answer, or skip an action
