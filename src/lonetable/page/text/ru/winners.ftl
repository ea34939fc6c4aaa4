winner =
    { $who ->
        [you] { $name } (вы)
        [bot] { $name } (бот)
       *[other] { $name }
    }
winners =
    { $count ->
        [0] Никто не победил
        [1] Победитель: { $names }
       *[other] Победители: { $names }
    }
