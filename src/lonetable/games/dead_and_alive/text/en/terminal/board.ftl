da-lives = { $lives ->
        [one] { $lives } life
       *[other] { $lives } lives
    }
da-bag = Bag { $count }/{ $bag }:
da-bag-empty = empty
da-diagonals = Diagonal moves left: { $count }
da-companion = Companion { $name }
da-companions = Companions:
da-way = { $left ->
        [0] the way out
        [one] { $left } building to go
       *[other] { $left } buildings to go
    }
da-round = round { $round }{ $coming ->
        [0] {""}
       *[other] , { $coming } more coming
    }
da-tally = Buildings entered: { $buildings }. { $killed }: { $kills }.
da-fight-on = Fight on
    .hint = { $attack }, until things change.
da-sign =
    .hero = you
    .visited = visited
    .burnt = burnt
    .fire = may catch fire
    .exit = way out
    .unknown = unknown
da-keys = A number on the map is the choice that leads there; w, a, s and d also move you. Fighting on repeats each fighter's last attack, or else the likeliest, until the fight ends, a weapon fails, an enemy comes, or a wound leaves you { $lives } lives or fewer.
