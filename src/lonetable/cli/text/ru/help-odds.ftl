help-odds = Посчитать шансы боя, угрозы, выстрела или дуэли.
    .usage = lonetable odds ИГРА [КЛЮЧИ]
    .more = В dead-and-alive это шанс выжить в бою при лучшей игре, в dungeon — бой до конца, угроза или столкновение, в dead-mans-hand — исходы выстрела или выбор в дуэли: взять карту или остановиться.
    .examples =
        lonetable odds dead-and-alive --zombies 3 --lives 10 --weapon axe --companion 5:pistol
        lonetable odds dungeon --hero diver --monster gargoyle --wounds 2 --item boat-hook
        lonetable odds dungeon --hero diver --encounter crypt --peril 3
        lonetable odds dead-mans-hand --modifier 2 --nerve 4 --markers 1 --hits 4
        lonetable odds dead-mans-hand --hand 10,6 --shown 9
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
help-odds-hits = Предел маркеров урона у цели.
    .value = N
help-odds-monster = Чудовище для боя до конца.
    .value = ID
help-odds-threat = Ловушка, задание или локация, чью угрозу нужно преодолеть.
    .value = ID
help-odds-encounter = Локация, в которую входят.
    .value = ID
help-odds-hero = Герой.
    .value = ID
help-odds-level = Уровень героя. По умолчанию 1.
    .value = N
help-odds-wounds = Раны героя. По умолчанию 0.
    .value = N
help-odds-item = Сокровище, преимущество или проклятие героя. Повторите для каждого.
    .value = ID
help-odds-glory = Слава героя. По умолчанию 1.
    .value = N
help-odds-peril = Риск героя. По умолчанию 1.
    .value = N
help-odds-points = Очки действия на бой. По умолчанию — скорость героя минус 1.
    .value = N
help-odds-monster_wounds = Раны чудовища. По умолчанию 0.
    .value = N
help-odds-at = Локация боя или угрозы: её правила тоже учитываются.
    .value = ID
help-odds-hand = Ваши карты в дуэли вместе с закрытой, например 10,A.
    .value = КАРТЫ
help-odds-shown = Открытые карты соперника.
    .value = КАРТЫ
help-odds-stood = Соперник уже остановился.
