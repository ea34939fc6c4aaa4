### The words on Dead & Alive's board. All the page's ids share one space, hence the prefix.

da-city = The city
da-exit = Way out
da-bag = Bag
da-log = Story
da-map = City map, { $size } by { $size }. You are in row { $row }, column { $column }. The exit is in row 1, column 1.
da-to-go = Buildings to the way out
da-to-go-hint = By the shortest way to the top left corner. Be alive after the last building, and you win.
da-to-go-short = to go
da-kills-short = killed
da-diagonals-short = diagonal
da-unknown = The next door
da-found =
    { $found ->
        [zombies] { $count ->
            [one] One { $one } was waiting here.
           *[other] { $count } { $plural } were waiting here.
        }
        [trap] A trap: { $item }.
        [survivor] You met a survivor here.
        [nothing] There was nothing here.
       *[item] Found here: { $item }.
    }
da-scene =
    { $zombies ->
        [0] { $building }. No { $plural }.
        [one] { $building }. One { $one }.
       *[other] { $building }. { $zombies } { $plural }.
    }
da-round = Round { $round }
da-coming = on its way

da-flee = Flee
da-flee-cost = Costs a thing
da-fight-on = Fight on
da-fight-on-with = { $attack }, each round
da-fight-on-hint = Everyone repeats their attack until the fight ends, a weapon fails, another enemy comes, or a wound leaves you { $lives } lives or fewer.
da-from-afar = From afar
da-noisy = noisy
da-needs =
    { $needs ->
        [6] kills on a 6
       *[other] kills on { $needs } or more
    }

da-molotov = Throw a Molotov
da-aim = Pick a building on the map to set alight.
da-aim-risk = The figure on a building is the chance that its fire kills you.
da-survive = survive this fight
da-empty = empty
da-drop = Drop
da-rules = House rules
da-companion = Companion { $name }
da-companion-state =
    { $lives ->
        [one] { $name }: { $lives } life, { $weapon }
       *[other] { $name }: { $lives } lives, { $weapon }
    }

da-tally-buildings =
    { $count ->
        [one] building entered
       *[other] buildings entered
    }
da-tally-kills =
    { $count ->
        [one] { $one } killed
       *[other] { $plural } killed
    }
da-tally-lives =
    { $count ->
        [one] life left
       *[other] lives left
    }

da-key-move = Walk, or aim a Molotov (W A S D too)
da-key-diagonal = Skate diagonally
da-key-number = Pick an attack, or a thing in the bag
da-key-stop = Stop fighting on, or put the Molotov away
