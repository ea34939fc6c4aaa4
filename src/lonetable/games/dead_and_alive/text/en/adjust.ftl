dial-lives = Lives
    .group = You
    .told = Your lives: { $was } → { $value }.
dial-zombies = { CAPITAL(NAME($foe, form: "plural")) } in the fight
    .group = You
    .told = { CAPITAL(NAME($foe, form: "plural")) }: { $was } → { $value }.
dial-remove = Take out of the bag
    .group = You
    .choice = { NAME($value) }
    .told = Out of the bag: { NAME($value) }.
dial-add = Put in the bag
    .group = You
    .choice = { NAME($value) }
    .told = Into the bag: { NAME($value) }.
dial-position = Position
    .group = You
    .first = South of the exit
    .second = East of the exit
    .told = Your position: { $first } south and { $second } east of the exit.
dial-companion = Lives of companion { $companion }
    .group = You
    .told = { $value ->
        [0] Companion { $companion } leaves the party.
       *[other] Lives of companion { $companion }: { $was } → { $value }.
    }

error-adjust-between-buildings = Your place on the map can be adjusted only when you are choosing where to go.
error-adjust-bag-full = The bag is full. Take something out first.
error-adjust-in-use = That weapon's attack is being rolled. Roll it first.
error-adjust-off-city = That is outside the city. Rows and columns go from 0 to { $last }.
error-adjust-walled-in = Every way out of that square is crossed. Pick another.
