### This game's part of `--help`. Each text fills { $games } in the message of the same name in cli/text.

help-flag-count = 200 в dead-mans-hand
help-odds =
    .more = В dead-mans-hand — исходы выстрела или выбор в дуэли: взять карту или остановиться.

## The flags of `odds`

help-odds-modifier = Всё, что прибавляется к двадцатиграннику. По умолчанию 0.
    .value = N
help-odds-nerve = Дух цели.
    .value = N
help-odds-markers = Маркеры урона на цели. По умолчанию 0.
    .value = N
help-odds-hits = Предел маркеров урона у цели.
    .value = N
help-odds-hand = Ваши карты в дуэли вместе с закрытой, например 10,A.
    .value = КАРТЫ
help-odds-shown = Открытые карты соперника.
    .value = КАРТЫ
help-odds-stood = Соперник уже остановился.
