help-odds = Посчитать шансы в бою или при выстреле.
    .usage = lonetable odds ИГРА [КЛЮЧИ]
    .more = В dead-and-alive это шанс выжить в бою при лучшей игре, в dead-mans-hand — исходы выстрела.
    .examples =
        lonetable odds dead-and-alive --zombies 3 --lives 10 --weapon axe --companion 5:pistol
        lonetable odds dead-mans-hand --modifier 2 --nerve 4 --markers 1 --hits 4
help-odds-zombies = Сколько зомби нападает.
    .value = N
help-odds-lives = Жизни героя. По умолчанию столько, сколько в начале партии.
    .value = N
help-odds-weapon = Оружие в рюкзаке героя. Повторите для каждого.
    .value = ID
help-odds-companion = Спутник и, если есть, его оружие. Повторите для каждого.
    .value = N[:ID]
help-odds-modifier = Всё, что прибавляется к двадцатиграннику. По умолчанию 0.
    .value = N
help-odds-nerve = Дух цели.
    .value = N
help-odds-markers = Маркеры урона на цели. По умолчанию 0.
    .value = N
help-odds-hits = Предел маркеров цели.
    .value = N
