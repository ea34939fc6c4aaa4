## Подготовка

event-chooser = { $quick ->
        [1] По жребию { NAME($gang) } начинают с севера.
       *[other] По жребию город выбирают { NAME($gang) }.
    }
event-town = { $dealt ->
        [1] Построен новый город, номер { $town }.
       *[other] Место действия: { NAME($town) }.
    }
event-end = { NAME($gang) } выбирают { NAME($end) }.
event-scene = { $title }. { $story }
event-scene-over = { $why }. { $story }
event-mustered = { NAME($gang) } в сборе: { $count ->
        [one] { $count } персонаж
        [few] { $count } персонажа
       *[many] { $count } персонажей
    }, репутация { $points }.
    .rule = gangs
event-places-first = Первыми расставляются { NAME($gang) }.
event-placed = { $name } { $late ->
        [1] вступает в игру
       *[other] занимает место
    }.
event-placing-card = { $name } тянет карту: { $card_name }{ $tie ->
        [1] , такая уже есть, нужна другая
       *[other] {""}
    }.
    .rule = jailbreak
event-herd = Посреди улицы встало стадо.
event-road = Путь побега ведёт на { NAME($end) }.
    .rule = jailbreak

## Карты

event-reshuffled = { NAME($gang) } перемешивают сброс.
event-drew = { NAME($gang) } берут карту.
event-drew-seen = Вам приходит «{ NAME($trick) }» ({ $card_name }).
event-played = { NAME($gang) } играют «{ NAME($trick) }» ({ $card_name }). { $rules }
    .tip = Соперник может побить карту, сбросив свою того же достоинства.
    .rule = cards
event-singled-out = Карта сыграна на { $acc }.
event-cancelled = { NAME($gang) } бьют её такой же картой: { $card_name }.
    .rule = cards
event-hurried = { $name } пойдёт следующим.
event-delayed = { $name } пойдёт последним.
event-hindered = { $name } { $effect ->
        [trip] спотыкается и остаётся на месте
        [halt] замирает на месте
        [jam] жмёт на спуск, но оружие заклинило
       *[other] слышит только щелчок
    }.

## Очерёдность

event-turn = Ход { $round }.
    .rule = turn
event-turned-up = { NAME($gang) } открывают карту: { $card_name }.
event-dealt = { $name }: { $card_name }.
event-tie-break = Чтобы решить ничью, { NAME($gang) } тянут ещё: { $card_name }.
event-initiative = Инициативу берут { NAME($gang) }.
    .tip = Персонажи ходят от туза к джокеру. При равных картах раньше ходит сторона с инициативой.
    .rule = turn
event-swapped = { $name } и { $other_name } меняются картами.
event-second-card = { $name } тянет вторую карту: { $card_name }.
event-kept = { $name } оставляет себе: { $card_name }.
event-traded = { $name } получает карту из руки ({ $card_name }), а прежняя ({ $taken_name }) уходит в руку.
    .rule = gangs
event-surprised = { $name } в удивлении и пойдёт последним.
    .rule = stranger
event-aces = В этот ход все { NAME($gang) } ходят как тузы.
    .rule = stranger

## Действия

event-activated = Ходит { $name }.
event-declared = { $name } заявляет: { $actions }.
    .rule = turn
event-skipped = { $name } пропускает действие.
event-action-lost = { $name } теряет действие: оно стало невозможным.
    .tip = Действия заявляют заранее, и ставшее невозможным пропадает.
    .rule = turn
event-moved = { $name } проходит { $cm } см.
event-climbed = { $name } идёт по лестнице.
    .rule = moving
event-charged = { $name } бросается на { $other_acc }.
    .rule = brawls
event-mounted = { $name } вскакивает в седло.
    .rule = moving
event-dismounted = { $name } спешивается.
event-aimed = { $name } целится: +{ $aims }.
event-reloaded = { $name } { $gun ->
        [empty] устраняет задержку, осталось перезарядить
       *[other] перезаряжает оружие
    }.
event-changed-weapon = { $name } выхватывает запасной пистолет.
event-recovered = { $name } снимает { $count ->
        [one] { $count } маркер
        [few] { $count } маркера
       *[many] { $count } маркеров
    } урона, остаётся { $markers }.

## Стрельба

shot-sum = { $parts_count ->
        [0] { $roll }
       *[other] { $roll } { $added } = { $total } ({ $why })
    }
shot-result = { $result ->
        [miss] мимо
        [marker] маркер урона
        [nerve] маркер и испытание духа
       *[out] наповал
    }
event-takes-aim = { $name } стреляет{ $both ->
        [1] {" "}дуплетом
       *[other] {""}
    } в { $other_acc } с { $cm } см.
event-shot = { $name }: { shot-sum }, { shot-result }.
    .tip = На двадцатиграннике 11 даёт маркер урона, 15 — ещё и испытание духа, а 19 выводит из игры.
    .rule = shooting
event-struck = Выстрел в { $acc }: { shot-sum }, { shot-result }.
    .rule = shooting
event-victim = Выстрел в драку: { $card_name }, пуля летит в { $other_acc }.
    .rule = gangs
event-out-of-ammo = { $name } остаётся без патронов.
    .tip = Единица на кубике оставляет оружие пустым до перезарядки.
    .rule = shooting
event-marked = { $name }: маркеров урона { $markers } из { $hits }.
    .tip = Каждый маркер даёт −1 к стрельбе, духу и драке. Набрав предельное число, персонаж выходит из игры.
    .rule = nerve
event-out = { $name } выходит из игры.
event-sobered = { NAME($gang) } мигом трезвеют.
nerve-sum = { $modifier ->
        [0] { $roll }
       *[other] { $roll } { $added } = { $total }
    } против { $nerve }
event-nerve-held = { $name }, испытание духа: { nerve-sum }, держится.
    .rule = nerve
event-nerve-failed = { $name }, испытание духа: { nerve-sum }, провал.
    .rule = nerve
event-big-nerve = Все смотрят на { $acc }: устоит ли фракция?
    .tip = Потеряв половину персонажей, фракция в конце каждого хода проходит Большое испытание духа и при провале бежит.
    .rule = nerve

## Вмешательства и драки

event-quick-shot = { $name } делает быстрый выстрел в { $other_acc }{ $first ->
        [1] {""}
       *[other] , в тот же миг
    }.
    .rule = interruptions
event-ducking = { $name } уклоняется.
    .rule = interruptions
event-kept-card = { $name } сохраняет карту и ещё пойдёт.
    .rule = gangs
event-breaking-off = { $name } пытается вырваться из драки.
    .rule = brawls
event-brawl-roll = { $name } бьёт: { $modifier ->
        [0] { $roll }
       *[other] { $roll } { $added } = { $total }
    }.
    .rule = brawls
event-brawl-won = { $name } одолевает { $other_acc } с перевесом { $margin }.
    .tip = Проигравший в драке получает столько маркеров урона, какова разница.
    .rule = brawls
event-brawl-tied = Никто не уступает.

## Сцены

event-freed = { $name } отпирает камеру, и { $other_name } на свободе.
    .rule = jailbreak
event-escaped = { $name } вырывается из города.
event-stirred = { $name } решает заняться делом лично.
    .rule = stranger
event-called = { NAME($gang) } зовут подмогу картой: { $card_name }.
    .rule = stranger
event-reinforced = На подмогу прибывают остальные { NAME($gang) }.
event-duel-round = Раунд { $round } из 6.
    .rule = duel
event-hole = { $name } смотрит следующую карту в ряду.
event-hole-seen = Ваша закрытая карта: { $card_name }.
event-shown = { $name } получает карту: { $card_name }.
event-hit = { $name } берёт ещё.
event-stood = { $name } говорит «хватит».
event-bust = { $name }: перебор, { $total }. Закрытая карта: { $card_name }.
    .rule = duel
event-total = { $name } открывает { $total }. Закрытая карта: { $card_name }.
    .rule = duel
