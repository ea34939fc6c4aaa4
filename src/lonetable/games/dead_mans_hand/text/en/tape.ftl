## Playing with real miniatures

option-miniatures = Real miniatures
    .help = A bot's moves are told as orders for a tape measure, one at a time, and your own touches may be rough.
preset-miniatures = With miniatures
    .hint = You play on a real table, and move the bot's models as it tells you.

## Orders. Each follows a model's name, unless it is a whole sentence.

tape-line = { $name }: { $clause }.
tape-town = Lay out your table like the map: { $width } cm from west to east, and { $length } cm from north to south. Every measure will go to the middle of a base.
tape-scene = A new scene begins. Take every model and any herd off the table, and put the horses where the map has them.
tape-herd = A herd has stopped in the street. Put an animal at each of these: { $places }.
tape-played = { $text }
tape-fled = { $text }
tape-placed = stands { $place }
tape-moved = { $legs }, ending { $place }
tape-charged = charges { $other_name }, { $legs }, into base contact { $place }
tape-climbed = climbs { $is_up ->
        [1] up
       *[other] down
    }, ending { $place }
tape-hindered = is stopped, and goes back to stand { $place }
tape-takes-aim = shoots at { $other_name }{ $times ->
        [1] {""}
        [2] {" "}twice
       *[other] {" "}{ $times } times
    }
tape-quick-shot = takes a quick shot at { $other_name }
tape-aimed = takes aim
tape-reloaded = sees to the gun
tape-recovered = recovers, and has { $markers ->
        [0] no markers
        [one] { $markers } marker
       *[other] { $markers } markers
    } left
tape-changed-weapon = draws a spare pistol
tape-mounted = mounts the horse
tape-dismounted = dismounts, and the horse stays there
tape-freed = frees { $other_name }
tape-took = takes the loot
tape-out = is out of action, so take the model off the table
tape-escaped = leaves the table

## Ways

tape-leg = { $cm } cm { NAME($way) }{ $bend ->
        [none] {""}
       *[other] {" "}to { $bend }
    }
tape-legs = { $first }, then { $second }
tape-bend = { $part ->
        [corner] the { tape-side } corner of { $thing }
        [door] the { tape-side } door of { $thing }
        [inner] the inner door of { $thing }
       *[obstacle] { $thing }
    }

## Places

tape-side = { NAME($side) }
tape-thing = the { $which ->
        [nearer] { tape-side }ern{" "}
        [nearest] { tape-side }ernmost{" "}
       *[other] {""}
    }{ NAME($kind) }{ $where ->
        [in] {" "}in the { NAME($by) }
        [by] {" "}by the { NAME($by) }
       *[alone] {""}
    }{ $which ->
        [nth] {" "}(number { $nth } from the { tape-side })
       *[other] {""}
    }
tape-against = { $part ->
        [side] against the { tape-side } side
        [doorway] in the doorway in the { tape-side } wall
        [door] outside the door in the { tape-side } wall
        [window] outside the window in the { tape-side } wall
       *[wall] against the { tape-side } wall
    } of { $thing }
tape-along = { $place }, { $cm } cm from its { tape-side } end
tape-indoors = { $thing ->
        [none] indoors
       *[other] inside { $thing }
    }, { $measures }
tape-aloft = on the { $deck ->
        [flat] roof
       *[other] balcony
    }{ $thing ->
        [none] {""}
       *[other] {" "}of { $thing }
    }, { $measures }
tape-touching = { $part ->
        [door] at the door in the { tape-side } wall
        [window] at the window in the { tape-side } wall
        [wall] against the { tape-side } wall
        [table] at the table's { tape-side } edge
       *[edge] at the { tape-side } edge
    }
tape-from = { $cm } cm from the { $part ->
        [wall] { tape-side } wall
        [table] table's { tape-side } edge
       *[edge] { tape-side } edge
    }
tape-both = { $first } and { $second }
tape-offset = { $cm } cm { tape-side }
tape-open = { $measures } of the { $side ->
        [middle] middle
       *[other] { tape-side } corner
    } of { $thing }
