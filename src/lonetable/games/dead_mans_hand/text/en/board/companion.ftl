### Dead Man's Hand with miniatures.

mini-title = With miniatures
mini-blurb = Play on your own table, with your own models and tape. Lonetable keeps the rosters, the order of play and the story, and works out each shot.
mini-begun = Your games
mini-finished = Finished · { $when }
mini-new = Between people
mini-story = Story: { $name }
mini-real-cards-help = Enter the initiative cards that you deal. Otherwise the computer deals them.
mini-start = Muster the gangs
mini-tab =
    { $tab ->
        [scene] Scene
        [turn] Turn
        [shot] Shot
       *[gangs] Gangs
    }
mini-set-up = Set-up
mini-turn = Turn { $round }{ $last ->
        [0] {""}
       *[other] {" "}of { $last }
    }
mini-round = Round { $round }
mini-initiative = Initiative: { $gang }
mini-done = Done: { $name }
mini-end-turn = End the turn
mini-hold-help = Before you end a turn, add one if only that side has models inside. Otherwise go back to 0.
mini-loot-help = Touch the model that takes it.
mini-leave-help = When a model leaves, open it under Gangs and mark it Escaped.
mini-leaves = { $name } leaves by the road
mini-freed = { $name } is set free
mini-reached = The { $gang } have got there, and win
mini-log = What happened, latest first
mini-asks =
    { $kind ->
        [turn-up] { $gang }: turn up a card to give to a model. Which is it?
        [break-tie] { $gang }: draw a card to break the tie. Which is it?
        [deal-card] { $name }: which card?
        [draw-second] { $name }: which is the second card?
        [roll-big-nerve] Big Nerve. { $text }
       *[other] { $text }
    }
mini-deal-one = Deal this one for us
mini-pass = Leave the cards as they are
mini-offers =
    { $verb ->
        [swap] Swap your first card with one of these:
        [redraw] Draw a second card for one within 20 cm of the boss:
       *[other] {""}
    }
mini-duel-help = Play the round with your own cards, then enter both totals.
mini-duel-fire = Draw!
mini-losses = Out: { $losses } of { $models }{ $rep ->
        [0] {""}
       *[other] {" "}(−{ $rep } reputation)
    }
mini-mark = { $name }: add a marker
mini-unmark = { $name }: remove a marker
mini-nerve = Test nerve: { $needs }+
mini-step =
    { $way ->
        [minus] { $label }: fewer
       *[plus] { $label }: more
    }
mini-dial =
    { $dial ->
        [real-cards] We draw from real decks
        [status] State
        [apart] Takes no part
        [gun] Gun
        [spare] Spare pistol
        [mounted] Mounted
        [sees-boss] Sees the boss
        [moves] Moves
        [shots] Shots fired
        [aims] Aims
        [card] Initiative card
        [acted] Done
        [loot] Has the loot
        [credit] Put out by
        [held] Turns held
        [shooter] Shooter
        [attacker] Attacker
        [target] Target
        [band] Range
        [cover] Cover
        [in-the-way] Someone in the way
        [quick] Quick shot
        [shooter-mounted] Shooter mounted
        [target-mounted] Target mounted
        [target-sees-boss] Target sees its boss
        [shooter-moves] Shooter’s moves
        [target-moves] Target’s moves
        [spoiled] Enemy card’s penalty
       *[bonus] Own cards’ bonus
    }
mini-value =
    { $value ->
        [in] In play
        [out] Out of action
        [hidden] Hidden
        [reserve] In reserve
        [escaped] Escaped
        [unplaced] To be placed
        [loaded] Loaded
        [empty] Empty
        [jammed] Jammed
        [apart] Takes no part
        [mounted] Mounted
        [surprised] Surprised
        [drunk] Drunk
        [loot] Has the loot
        [nobody] Nobody
        [both-barrels] Both barrels
        [point-blank] Point blank
        [close] Close
       *[long] Long
    }
mini-attack =
    { $kind ->
        [shoot] Shot
       *[brawl] Brawl
    }
mini-reach = to { $cm } cm
mini-beyond = any farther
mini-no-pair = There is nobody to shoot at.
mini-hindrance =
    { $hindrance ->
        [done] This model is done for the turn, and can’t shoot.
        [no-card] This model has no card this turn, and can’t shoot.
        [duellists] In this turn the duellists only take one shot each.
        [surprised] A surprised model can’t take a quick shot.
        [acting] This model has begun to act, and can’t take a quick shot.
        [target-done] A quick shot is only at an enemy who is acting.
        [interrupted] This enemy has already drawn a quick shot in its activation.
        [fought] These two have already fought this turn.
        [not-loaded] The gun must be reloaded first.
       *[no-shots] No shots are left this turn.
    }
mini-brawl-bonus = { $name }: cards
mini-no-modifiers = no modifiers
mini-percent = { $percent }%
mini-result =
    { $result ->
        [miss] miss
        [one_marker] 1 marker
        [two_markers] 2 markers
        [out] out
        [wins-out] puts out
        [wins] marks
        [tie] tie
        [loses] is marked
       *[loses-out] is put out
    }
mini-face =
    { $result ->
        [miss] miss
        [marker] marker
        [nerve] and nerve
        [out] out
        [fails] fails
       *[holds] holds
    }
mini-enter = Enter d20
mini-roll = Roll { $die }
mini-fight = Fight
mini-end-scene = End the scene…
mini-due = { $why }. { $verdict }: end the scene…
mini-who-won = Who won the scene?
mini-ran-out = { $gang }: the deck ran out
mini-story-won = The { $gang } win the story
mini-answer-first = To change this, play on and finish what is asked first.
mini-play-on = Play on
mini-next-scene = On to the next scene
