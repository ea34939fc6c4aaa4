## Подготовка

event-hero = { $players ->
        [1] { NAME($hero) } зажигает факел и спускается в подземелье.
       *[other] Игрок { $player }: { NAME($hero) }.
    }
event-passage = На { NAME($side) } ведёт { NAME($location) }.
event-first = По жребию начинает { NAME($hero) }.
event-stocked = Новый товар в лавке: { NAME($card) }.
event-quest-shown = Задание: «{ NAME($quest) }».
    .tip = На карте задания указано, куда идти и что там делать. Нужная локация может быть ещё в колоде.
    .rule = quests
event-quest-dealt = { NAME($hero) } получает личное задание «{ NAME($quest) }».
    .tip = Личное задание может выполнить только его владелец, а общее — тот, кто успеет первым.
    .rule = versus
event-picked = { NAME($hero) } берёт в дорогу { NAME($card, form: "acc") }.

## Ход и карта подземелья

event-turn = Круг { $round }. { NAME($hero) }: { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    } действия.
    .rule = turn
event-location-drawn = Новая локация: { NAME($location) }.
    .rule = building
event-location-unfit = Карта «{ NAME($location) }» сюда не подходит и уходит под колоду.
    .rule = building
event-placed = Карта ложится на { NAME($side) }.
event-quest-moved = До локации «{ NAME($room) }» уже не добраться, и задание «{ NAME($quest) }» переносится в локацию «{ NAME($location) }».
    .rule = building
event-moved = { NAME($hero) } идёт на { NAME($side) }: { NAME($location) }.

## Угрозы

threat-name = { $what ->
        [lock] Замок
        [door] Дверь с ловушкой
        [hazard] Ловушка на входе
        [pit] Яма
        [climb] Подъём из ямы
       *[other] { NAME($card) }
    }
aid = { $added } ({ $card ->
        [none] на этот ход
       *[other] { NAME($card) }
    })
threat-sum = { $score ->
        [none] { $bonus ->
            [0] { $roll }
           *[other] { $roll }{ $aided } = { $total }
        }
       *[other] { $roll } { $added } ({ NAME($score) }){ $aided } = { $total }
    } против { $target }
event-passed = { threat-name }: { threat-sum }, { $what ->
        [lock] открыто
        [climb] наконец наверху
        [quest] получилось
        [test] получилось
       *[other] обошлось
    }.
    .tip = Угроза преодолена, если кубик и характеристика в сумме дают её число или больше.
    .rule = doors
event-failed = { threat-name }: { threat-sum }, { $what ->
        [lock] не поддаётся
        [pit] падение
        [climb] снова на дне
        [quest] не в этот раз
       *[other] провал
    }.
    .tip = Угроза преодолена, если кубик и характеристика в сумме дают её число или больше.
    .rule = doors

## Столкновения

event-quiet = Выпало { $roll } при показателе риска { $danger }: всё тихо.
    .tip = Если всё тихо, риск локации прибавляется к вашему, и столкновение становится вероятнее. Славу локация даёт только за победу в столкновении.
    .rule = entering
event-encounter = Выпало { $roll } при показателе риска { $danger }: в темноте что-то шевелится.
    .tip = Показатель риска — большее из двух чисел: вашего риска и риска локации. Победа в столкновении даёт славу и снижает риск.
    .rule = entering
event-no-card = Никто не приходит: в колоде риска нечего сыграть.
event-reshuffled = Сброс замешивается в колоду риска.
event-monster-drawn = Это чудовище!
event-trap-drawn = Ловушка: { NAME($card) }!
    .tip = Преодолеете ловушку из колоды — получите славу локации и снизите свой риск, как за победу в бою.
    .rule = entering
event-curse-drawn = { NAME($hero) } получает проклятие «{ NAME($card) }». { $rules }
    .tip = Проклятие остаётся на указанный срок, а из колоды берётся ещё одна карта.
    .rule = entering
event-curse-again = Снова «{ NAME($card) }», но одинаковые проклятия не складываются.
    .rule = entering
event-put-under = Карта «{ NAME($card) }» в этом варианте не разыгрывается и уходит под колоду.
    .rule = entering
event-shift-drawn = Подземелье сдвигается: { NAME($card) }.
    .tip = Сдвиг перестраивает подземелье, так что проверьте маршрут. Дойти по-прежнему можно до любой локации.
    .rule = boss
event-warp-drawn = Что-то подхватывает { NAME($hero, form: "acc") }: { NAME($card) }.
    .tip = Захват переносит героя в другую локацию. Опасности на входе и броска на риск там не будет.
    .rule = boss
event-warped = { NAME($hero) } оказывается в локации «{ NAME($location) }».
event-turned = Локация «{ NAME($location) }» разворачивается.
event-shifted = Локация «{ NAME($location) }» уползает к другой двери.
event-swapped = { NAME($location) } и { NAME($other) } меняются местами.
event-unmoved = Сдвинуться нечему, и вода успокаивается.
event-warded = { NAME($hero) } оставляет оберег: локация «{ NAME($location) }» теперь безопасна.
    .rule = entering

## Бои

event-fight = { $role ->
        [finale] { NAME($monster) } преграждает выход.
        [quest] { NAME($hero) } вызывает на бой { NAME($monster, form: "acc") }.
       *[other] { NAME($monster) } нападает на { NAME($hero, form: "acc") }.
    }
    .tip = Обе стороны бросают кубик и прибавляют одну и ту же характеристику. У кого больше, тот ранит.
    .rule = fights
event-foe-attacks = { NAME($monster) } атакует: { $roll } { $added } ({ NAME($score) }) = { $total }.
    .rule = fights
event-foe-parries = { NAME($hero) } контратакует, { NAME($monster) } защищается: { $roll } { $added } ({ NAME($score) }) = { $total }.
    .rule = fights
event-clash = { NAME($hero) }: { $roll } { $added } ({ NAME($score) }){ $aided } = { $total } против { $against }, { $result ->
        [hit] попадание
        [dodged] удалось увернуться
        [tie] ничья
       *[hurt] удар пропущен
    }.
    .tip = { $result ->
        [dodged] От атаки Скоростью можно только увернуться. Чтобы ранить это чудовище, контратакуйте.
       *[other] { event-fight.tip }
    }
    .rule = fights
event-struck = { NAME($monster) } получает { $wounds ->
        [one] { $wounds } рану
        [few] { $wounds } раны
       *[many] { $wounds } ран
    }, здоровья осталось { $life }.
event-mended = { NAME($monster) } залечивает раны, здоровья теперь { $life }.
event-slain = { NAME($hero) } одолевает { NAME($monster, form: "acc") }.
event-banished = { NAME($monster) } уходит под воду.
event-retreated = { NAME($hero) } отступает в локацию «{ NAME($location) }».
    .tip = { $topic ->
        [hazard] Страж локации залечит раны и нападёт снова, если войти туда в другой ход.
        [quest] Раны чудовища сохранятся до вашей следующей попытки.
       *[deck] Чудовище остаётся на месте со своими ранами и нападёт на любого, кто войдёт.
    }
    .rule = fights
event-died = { NAME($hero) } погибает в локации «{ NAME($location) }».

## Показатели героя

event-wounded = { NAME($hero) } получает { $wounds ->
        [one] { $wounds } рану
        [few] { $wounds } раны
       *[many] { $wounds } ран
    }{ $life ->
        [0] {""}
       *[other] , здоровья осталось { $life }
    }.
    .tip = Раны сами не заживают, а без здоровья герой погибает. Лечение ищите в лавке и на картах локаций.
    .rule = fights
event-healed = { NAME($hero) } залечивает { $amount ->
        [one] { $amount } рану
        [few] { $amount } раны
       *[many] { $amount } ран
    }, здоровья теперь { $life }.
event-glory-up = +{ $amount } к славе, теперь { $total }.
    .tip = Слава служит деньгами: тратьте её у входа в подземелье.
    .rule = gear
event-glory-down = −{ $amount } к славе, теперь { $total }.
event-peril-up = +{ $amount } к риску, теперь { $total }.
    .rule = entering
event-peril-down = −{ $amount } к риску, теперь { $total }.
event-points = Очков действия теперь { $total }.
event-wards = Оберегов теперь { $total }.
event-boosted = { $boost } до конца хода.
event-levelled = { NAME($hero) } достигает уровня { $level }.
    .rule = quests

## Карты

event-ability = Срабатывает { $of ->
        [rule] правило
       *[other] карта
    } «{ NAME($card) }».
event-used = { NAME($hero) } { $of ->
        [hero] применяет своё умение
        [rule] пользуется правилом «{ NAME($card) }»
        [treasure] применяет { NAME($card, form: "acc") }
        [boon] применяет { NAME($card, form: "acc") }
       *[other] пользуется свойством карты «{ NAME($card) }»
    }.
event-found = { NAME($hero) } находит { NAME($card, form: "acc") }. { $rules }
    .tip = Прибавки действуют, пока карта у вас. Свойство «по желанию» появится среди действий, когда от него будет польза.
    .rule = gear
event-sold = { NAME($hero) } находит { NAME($card, form: "acc") }, но места нет, и вместо карты получает славу.
    .rule = gear
event-lost = { NAME($hero) } теряет { NAME($card, form: "acc") }.
event-lifted = Проклятие «{ NAME($card) }» отпускает { NAME($hero, form: "acc") }.
event-bought = { NAME($hero) } покупает { NAME($card, form: "acc") } за { $price ->
        [one] { $price } очко
        [few] { $price } очка
       *[many] { $price } очков
    } славы.
event-dropped = { NAME($hero) } выбрасывает { NAME($card, form: "acc") }.
event-taken = { NAME($hero) } подбирает { NAME($card, form: "acc") }.
event-would-fail = Выпало { $roll }: этого мало.
event-chose = { NAME($hero) } делает выбор по карте «{ NAME($card) }».
event-charge = { $left ->
        [0] Это был последний заряд.
       *[other] Осталось зарядов: { $left }.
    }
event-shielded = До конца хода действует защита от { $wounds ->
        [one] { $wounds } раны
        [few] { $wounds } ран
       *[many] { $wounds } ран
    }.
event-prevented = Защита отводит { $wounds ->
        [one] { $wounds } рану
        [few] { $wounds } раны
       *[many] { $wounds } ран
    }.
event-grew = { NAME($monster) }: { $boost }.
event-ward-lifted = { NAME($hero) } забирает оберег из локации «{ NAME($location) }». Оберегов теперь { $total }.
event-attachment-drawn = Выходит карта «{ NAME($card) }». { $rules }
    .tip = Приложение остаётся на локации или ждёт здесь следующее чудовище. Из колоды берётся ещё одна карта.
    .rule = entering
event-attachment-again = Снова «{ NAME($card) }», но такая карта здесь уже лежит.
event-attached = Карта «{ NAME($card) }» ложится на { $to_monster ->
        [1] чудовище
       *[other] эту локацию
    }. { $rules }
event-detached = Карта «{ NAME($card) }» сбрасывается.
event-endless = Карта «{ NAME($card) }» сработала { $times } раз и остановлена до следующего хода.
event-restocked = Товары из лавки уходят под колоду.

## Задания

event-escort-joined = «{ NAME($quest) }»: { NAME($hero) } берёт подопечного. Цель: { NAME($location) }.
    .tip = Подопечный идёт за вами. Доведите его до второй локации задания и завершите там сопровождение.
    .rule = quests
event-escort-wounded = «{ NAME($quest) }»: подопечный ранен, здоровья осталось { $life }.
event-escort-lost = «{ NAME($quest) }»: подопечный потерян. Задание придётся начать заново в локации «{ NAME($location) }».
    .rule = quests
event-sacrificed = { NAME($hero) } отдаёт { NAME($card, form: "acc") }.
event-quest-halfway = Задание «{ NAME($quest) }» выполнено наполовину. Осталась локация «{ NAME($location) }».
event-quest-done = { NAME($hero) } выполняет задание «{ NAME($quest) }»!
    .tip = Выполненное задание даёт уровень и награду, а ход на этом заканчивается.
    .rule = quests

## Между героями

event-offered = { NAME($hero) } предлагает { NAME($card, form: "acc") } за { $price ->
        [one] { $price } очко
        [few] { $price } очка
       *[many] { $price } очков
    } славы. Решает { NAME($other) }.
    .rule = coop
event-asked = { NAME($hero) } просит { NAME($card, form: "acc") } за { $price ->
        [one] { $price } очко
        [few] { $price } очка
       *[many] { $price } очков
    } славы. Решает { NAME($other) }.
    .rule = coop
event-declined = { NAME($hero) } отказывается.
event-traded = { NAME($hero) } отдаёт { NAME($card, form: "acc") }, а { NAME($other) } платит { $price ->
        [one] { $price } очко
        [few] { $price } очка
       *[many] { $price } очков
    } славы.
event-duel = { NAME($hero) } вызывает { NAME($other, form: "acc") } на поединок: { NAME($score) }.
    .rule = versus
event-duel-roll = { NAME($hero) }: { $roll } { $added } ({ NAME($score) }){ $aided } = { $total }.
event-duel-tied = Никто не уступает.
event-duel-won = { NAME($hero) } побеждает { NAME($other, form: "acc") }.
event-seized = { NAME($hero) } уводит подопечного из задания «{ NAME($quest) }».
    .rule = versus
