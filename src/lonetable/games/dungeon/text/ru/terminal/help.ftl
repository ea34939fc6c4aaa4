### This game's part of `--help`. Each text fills { $games } in the message of the same name in cli/text.

help-flag-count = 2000 в dungeon
help-odds =
    .more = В dungeon — бой до конца, угроза или столкновение.

## The flags of `odds`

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
help-odds-monster-wounds = Раны чудовища. По умолчанию 0.
    .value = N
help-odds-at = Локация боя или угрозы: её правила тоже учитываются.
    .value = ID
