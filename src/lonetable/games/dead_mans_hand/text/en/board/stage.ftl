### Dead Man's Hand off the map: towns, gangs, the story and the duel.

stage-side =
    { $seat ->
        [0] The good side
       *[other] The bad side
    }
stage-seat =
    { $seat ->
        [0] Who plays the good side
       *[other] Who plays the bad side
    }
stage-seat-numbered = Who plays gang { $number }
stage-yours = { $sides ->
        [0] You
       *[other] you
    }
stage-programme = What to play
stage-programme-help = A story is several scenes in a row. Pick a scene under its poster to play that one alone.
stage-key-onward = Begin a scene, take the gang, go on
stage-key-duel = In the duel: another card, stand

## Towns

stage-town-title = Pick a town
stage-town-help = The others then pick where they start.
stage-town-buildings =
    { $count ->
        [one] { $count } building
       *[other] { $count } buildings
    }
stage-town-new = Laid out at random

## The gang builder

stage-gang-title = { $gang }: muster your gang
stage-points = Reputation { $points } of { $limit }
stage-reputation = Reputation
stage-clear = Dismiss all
stage-gang-empty = Nobody yet. Hire someone below.
stage-for-hire = For hire
stage-hire = Hire: { $name }, { $weapon }
stage-dismiss = Dismiss: { $name }, { $weapon }
stage-legend = legend, { $rank }
stage-figure =
    { $figure ->
        [hits] Hits
        [nerve] Nerve
        [shoot] Shoot
       *[brawl] Brawl
    }
stage-figure-hint =
    { $figure ->
        [hits] This many markers put the model out of action.
        [nerve] What a d10, less markers, must reach in a nerve test. Lower is better.
        [shoot] Added to the d20 of each shot.
       *[brawl] Added to the d10 in a brawl.
    }
stage-gang-legal =
    { $spare ->
        [0] The gang is ready to ride.
       *[other] The gang can ride, with { $spare } reputation to spare.
    }
stage-muster = Take this gang
stage-ready-gangs = Ready gangs
stage-your-gangs = Your gangs
stage-gang-name = The gang’s name
stage-gang-name-limit = Name ({ $most } characters)
stage-save = Save
stage-saved = Saved.
stage-saved-illegal = Saved, but this gang can’t be fielded in this scene as it is.
stage-save-empty = Hire someone first.
stage-replace = Replace
stage-replace-title = Replace the gang of this name?
stage-delete = Delete { $name }
stage-delete-title = Delete this gang?

## The story

stage-scene = The scene
stage-billing = { $story } · scene { $number } of { $count }
stage-goal = Goal.
stage-begin = Begin
stage-special = Special rules
stage-standing = How near each side is to winning
stage-race-title =
    { $measure ->
        [markers] Markers put on the enemy
        [losses] Models lost, and reputation removed
       *[enemies] Enemies out of action
    }
stage-race =
    { $measure ->
        [markers] Markers on the enemy: { $taken }. It takes { $all } to bring him down.
        [losses] Models lost: { $taken } of { $all }.
       *[enemies] Enemies out of action: { $taken }. It takes { $all } to end the scene.
    }
stage-gone = Out of the fight
stage-rep-removed = Reputation removed: { $rep }.
stage-tests-nerve = Tests Big Nerve each turn
stage-deck = Cards left in the deck: { $count }
stage-scene-won = The { $gang } take the scene
stage-won-by = { $gang } won
stage-drawn = A draw
stage-carried = What carries over
stage-carried-nothing = Nothing: all start afresh.
stage-tally-turns = Turns played
stage-tally-rounds = Rounds played
stage-tally-side =
    { $figure ->
        [scenes] { $gang }: scenes won
        [markers] { $gang }: markers taken
        [reputation] { $gang }: reputation removed
       *[losses] { $gang }: models lost
    }

## The duel

stage-duel = The duel
stage-duel-round = Round { $round } of { $rounds }
stage-duel-help = The nearer to 21 shoots first.
stage-duel-last = The round before
stage-duel-row = The row of six: one face-down card for each round.
stage-duel-hole = Until both have finished, only its owner sees the first card.
stage-duel-values = Aces count 1 or 11, and pictures 10. Over 21 is bust.
stage-duel-markers = Markers: { $taken } of { $all }.
stage-duel-down = Shot down
stage-duel-bust = Bust
stage-duel-stands = Stands
stage-duel-too-low = Not until you have 12.
stage-duel-hit = Another card
stage-duel-stand = Stand
stage-duel-call =
    { $verb ->
        [hit] Take a face-up card. Over 21, you don’t shoot at all.
       *[stand] Take no more cards this round. You may stand at 12 or more.
    }
