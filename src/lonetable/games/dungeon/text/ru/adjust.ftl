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
dial-turns = «{ NAME($card) }»: осталось ходов
    .group = { NAME($hero) }
    .told = { NAME($hero) }, проклятие «{ NAME($card) }», осталось ходов: { $was } → { $value }.
dial-lift = Снять проклятие
    .group = { NAME($hero) }
    .choice = { NAME($value) }
    .told = { NAME($hero) } избавляется от проклятия «{ NAME($value) }».
dial-curse = Получить проклятие
    .group = { NAME($hero) }
    .choice = { NAME($value) }
    .told = { NAME($hero) } получает проклятие «{ NAME($value) }».
dial-monster = { $location ->
        [none] { NAME($monster) }
       *[other] { NAME($monster) } ({ NAME($location) })
    }
    .group = Здоровье чудовищ
    .told = { NAME($monster) }, здоровье: { $was } → { $value }.
dial-ward = Положить оберег
    .group = Обереги на карте
    .choice = { NAME($value) }
    .told = В локации «{ NAME($value) }» теперь лежит оберег.
dial-unward = Убрать оберег
    .group = Обереги на карте
    .choice = { NAME($value) }
    .told = В локации «{ NAME($value) }» больше нет оберега.
dial-shop = Товар
    .group = Лавка
    .choice = { NAME($value) }
    .told = В лавке вместо карты «{ NAME($card) }» теперь «{ NAME($value) }».
dial-escort = «{ NAME($quest) }»: кто ведёт подопечного
    .group = Задания
    .choice = { $value ->
        [none] Никто
       *[other] { NAME($value) }
    }
    .told = «{ NAME($quest) }»: { $value ->
        [none] подопечный ждёт в первом зале
       *[other] подопечного ведёт { NAME($value) }
    }.
dial-halfway = «{ NAME($quest) }»: где уже сделано
    .group = Задания
    .choice = { $value ->
        [none] Нигде
       *[other] { NAME($value) }
    }
    .told = «{ NAME($quest) }»: { $value ->
        [none] впереди оба зала
       *[other] в локации «{ NAME($value) }» всё сделано
    }.
dial-quest = Открытое задание
    .group = Задания
    .choice = { NAME($value) }
    .told = Вместо задания «{ NAME($quest) }» теперь «{ NAME($value) }».
dial-done = { NAME($hero) }: засчитать задание
    .group = Задания
    .choice = { NAME($value) }
    .told = { NAME($hero) }: задание «{ NAME($value) }» засчитано, без уровня и награды.

error-adjust-at-ease = Карты, обереги, задания и локацию можно поправить, только когда герой выбирает действие. Сначала завершите этот шаг.
error-adjust-in-trade = Во время обмена ничего поправить нельзя. Сначала примите или отклоните его.
error-adjust-no-slot = У героя нет места для этой карты. Сначала сбросьте карту того же вида.
