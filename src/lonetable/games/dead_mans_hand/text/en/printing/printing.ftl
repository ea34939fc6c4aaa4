## A line of a table parts its cells with " | ".

dm-reference = Reference
dm-needs = What else you need
    .text = A model for each member of a gang, buildings and cover, a tape measure in centimetres, a d20 and a d10.
dm-second-set = Each gang has its own deck here. The second 2 to 10 are marked II: take them out for a scene with half decks.
dm-shot = Roll a d20 and add the model's Shoot and all that applies. A natural 1 misses and empties the gun.
dm-results =
    Total | Result
    ≤ { $miss } | A miss
    { $marker }–{ $marker_to } | A marker
    { $nerve }–{ $nerve_to } | A marker and a nerve test
    { $out }+ | Out of action
dm-modifiers =
    Add | For
    { $aim } | Each aim; a mounted target
    { $second_shot }, { $third_shot } | The turn's second shot, and its third
    { $running } | Two moves by the shooter this turn, even if still to come
    { $riding } | Shooting from a horse
    { $per_marker } | Each marker on the shooter
    { $target_move } | Each move by the target this turn
    { $cover } | Cover
    { $in_the_way } | A model in the way
    { $boss } | A boss, shot at by anyone but a boss
dm-index = { $value }
dm-joker = Joker
dm-figures = Rep. | Hits | Nerve | Shoot | Brawl
dm-model = Model
dm-markers = Markers
dm-empty = Empty
dm-gang = Gang
dm-reputation = Reputation
dm-own-gang = A gang of your own
dm-roster = { $given ->
        [1] Your gang
       *[other] A ready gang
    }, { $points } reputation
dm-marker = { $mark ->
        [marker] Markers
        [move] Moves made this turn
        [aim] Aiming
        [empty] Empty guns
       *[jammed] Jammed guns
    }
dm-goal = Goal.
dm-ending = { $ending ->
        [good] The good side wins.
        [bad] The bad side wins.
       *[draw] A draw.
    }
dm-rulings = Rulings
dm-towns = Towns
    .text = A square is 10 cm, and north is up. A gap in a wall is a door, and a thin stretch a window. Grey blocks are cover, and circles are horses. A shaded roof or balcony is reached by the stairs, ≡.
