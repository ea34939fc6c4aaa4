winner =
    { $who ->
        [you] { $name } (you)
        [bot] { $name } (a bot)
       *[other] { $name }
    }
winners =
    { $count ->
        [0] Nobody won
        [1] Winner: { $names }
       *[other] Winners: { $names }
    }
