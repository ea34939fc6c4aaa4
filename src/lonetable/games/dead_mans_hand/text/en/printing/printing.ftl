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
    .text = A square is 10 cm, and north is up. A gap in a wall is a door, and a thin stretch a window. Light grey blocks are low obstacles, dark ones bar the way, and circles are horses. A shaded roof or balcony is reached by the stairs, ≡.

## One town, with its measurements

dm-town-table = The table is { $width } cm from west to east, and { $length } cm from north to south. The street runs between { $west } and { $east } cm from the west edge.
dm-town-north = ↑ North
dm-town-list = Measurements
    .how = All are in centimetres. Measure from the table's west and north edges to a piece's north-west corner. A size is west to east, then north to south. A door, a window or a ladder is measured to its middle, from the north or west end of its wall.
    .piece = Piece
    .west = From the west
    .north = From the north
    .size = Size
    .notes = Details
dm-town-cm = { $cm }
dm-town-size = { $across } × { $along }
dm-town-obstacle = { $low ->
        [1] Low.
       *[other] Bars the way.
    }
dm-town-horse = Horse
    .note = Measured to its middle.
dm-town-front = Faces { $wall }.
dm-town-part = { $kind ->
        [door] Door, { $width } wide:
        [window] Window, { $width } wide:
        [ladder] Ladder:
       *[stairs] Stairs:
    } { $wall } wall, at { $at }.
dm-town-inner = { $bars ->
        [1] Bars
       *[other] An inner wall
    } { $depth } from the front, with a door at { $at }.
dm-town-roof = { $roof ->
        [flat] A flat roof.
       *[balcony] A balcony, { $depth } deep, along the front.
    }
dm-town-foot = The way up starts { $west } from the west edge and { $north } from the north.
