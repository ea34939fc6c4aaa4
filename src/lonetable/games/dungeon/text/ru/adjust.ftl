dial-life = Здоровье
    .group = { NAME($hero) }
    .told = { NAME($hero) }, здоровье: { $was } → { $value }.
dial-glory = Слава
    .group = { NAME($hero) }
    .told = { NAME($hero) }, слава: { $was } → { $value }.
dial-peril = Риск
    .group = { NAME($hero) }
    .told = { NAME($hero) }, риск: { $was } → { $value }.
dial-points = Очки действия
    .group = { NAME($hero) }
    .told = { NAME($hero) }, очки действия: { $was } → { $value }.
dial-level = Уровень
    .group = { NAME($hero) }
    .told = { NAME($hero) }, уровень: { $was } → { $value }.
dial-wards = Обереги
    .group = { NAME($hero) }
    .told = { NAME($hero) }, обереги: { $was } → { $value }.
dial-remove = Сбросить карту
    .group = { NAME($hero) }
    .choice = { NAME($value) }
    .told = { NAME($hero) } сбрасывает { NAME($value, form: "acc") }.
dial-add = Взять карту
    .group = { NAME($hero) }
    .choice = { NAME($value) }
    .told = { NAME($hero) } получает { NAME($value, form: "acc") }.
dial-location = Локация
    .group = { NAME($hero) }
    .choice = { NAME($value) }
    .told = { NAME($hero) }, локация: { NAME($value) }.
dial-monster = { $location ->
        [none] { NAME($monster) }
       *[other] { NAME($monster) } ({ NAME($location) })
    }
    .group = Здоровье чудовищ
    .told = { NAME($monster) }, здоровье: { $was } → { $value }.

error-adjust-at-ease = Карты и локацию можно поправить, только когда герой выбирает действие. Сначала завершите этот шаг.
error-adjust-in-trade = Во время обмена ничего поправить нельзя. Сначала примите или отклоните его.
error-adjust-no-slot = У героя нет места для этой карты. Сначала сбросьте карту того же вида.
