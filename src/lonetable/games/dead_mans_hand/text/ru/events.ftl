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
event-scene = { $title }. { $story } { $goal }
event-scene-over = { $why }. { $gang ->
        [none] Ничья
       *[other] Верх берут { NAME($gang) }
    }. { $story }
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
    .rule = objectives
event-herd = Посреди улицы встало стадо.
event-split = { NAME($gang) } отправляют в малую группу { $count ->
        [one] { $count } персонажа
        [few] { $count } персонажей
       *[many] { $count } персонажей
    }.
event-groups = { NAME($gang) } образуют { $count ->
        [one] { $count } группу
        [few] { $count } группы
       *[many] { $count } групп
    }.
event-road = Путь побега ведёт на { NAME($end) }.
    .rule = objectives

## Карты

event-reshuffled = { NAME($gang) } перемешивают сброс.
event-drew = { NAME($gang) } берут карту{ $held ->
        [0] {""}
       *[other] , в руке { $held }
    }.
event-drew-seen = Вам приходит карта «{ NAME($trick) }» ({ $card_name }).
event-played = { NAME($gang) } играют карту «{ NAME($trick) }» ({ $card_name }). { $rules }
    .tip = Сыгранную карту можно побить, если в руке есть карта того же достоинства.
    .rule = cards
event-singled-out = Карта сыграна на { $acc }.
event-cancelled = { NAME($gang) } бьют её такой же картой: { $card_name }.
    .rule = cards
event-hurried = { $name } пойдёт раньше всех остальных.
event-delayed = { $name } пойдёт после всех.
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
event-dealt = { $name } получает карту: { $card_name }.
event-tie-break = Карты равны, и { NAME($gang) } тянут ещё: { $card_name }.
event-initiative = Инициативу берут { NAME($gang) }.
    .tip = Персонажи ходят от старшей карты к младшей. При равных картах раньше ходит сторона с инициативой.
    .rule = turn
event-swapped = { $name } и { $other_name } меняются картами.
event-second-card = { $name } тянет вторую карту: { $card_name }.
event-kept = { $name } оставляет себе карту: { $card_name }.
event-traded = { $name } получает карту из руки ({ $card_name }), а прежняя ({ $taken_name }) уходит в руку.
    .rule = gangs
event-surprised = { $name } от удивления медлит и пойдёт после всех.
    .rule = objectives
event-bosses-first = Первыми за оружие берутся боссы.
    .rule = goal
event-aces = В этот ход все { NAME($gang) } ходят как тузы.
    .rule = objectives

## Действия

event-activated = Ходит { $name }.
    .tip = На каждой карте в руке сказано, когда её играть: перед заявкой вашего персонажа или когда враг движется либо стреляет.
    .rule = cards
event-declared = { $name } заявляет: { $actions }.
    .rule = turn
event-skipped = { $name } пропускает действие.
event-action-lost = { $name } теряет { $actions_count ->
        [one] невыполнимое действие
        [few] { $actions_count } невыполнимых действия
       *[many] { $actions_count } невыполнимых действий
    }: { $actions }.
    .tip = Действия заявляют заранее, и ставшее невозможным пропадает.
    .rule = turn
run-way = { $way ->
        [forward] продвигается
        [back] отходит
       *[across] перебегает
    }
run-place = { $where ->
        [enters] забегает в { NAME($landmark, form: "acc") }
        [indoors] меняет место внутри { NAME($landmark, form: "gen") }
        [roof] перебегает по верху { NAME($landmark, form: "gen") }
        [obstacle] { run-way } к { NAME($landmark, form: "dat") }
        [wall] { run-way } к стене { NAME($landmark, form: "gen") }
        [nowhere] { run-way } по открытому месту
       *[open] { run-way } по открытому месту у { NAME($landmark, form: "gen") }
    }
run-threats = { $count ->
        [1] ({ $first })
        [2] ({ $first }, { $second })
        [one] { $count } врага
        [few] { $count } врагов
       *[many] { $count } врагов
    }
event-moved = { $name } меняет место.
    .run = { $name } { run-place }{ $danger ->
        [exposed] {" "}и оказывается под прицелом { run-threats }
        [covered] {" "}и укрывается
        [escaped] {" "}и уходит из-под огня
       *[none] {""}
    }.
event-climbed = { $name } идёт по лестнице.
    .rule = moving
event-charged = { $name } бросается на { $other_acc }.
    .rule = brawls
event-mounted = { $name } вскакивает в седло.
    .rule = moving
event-dismounted = { $name } спешивается.
event-aimed = { $name } целится: +{ $aims }.
event-reloaded = { $name } { $gun ->
        [empty] чинит заклинившее оружие, осталось его зарядить
       *[other] перезаряжает оружие
    }.
event-changed-weapon = { $name } выхватывает запасной пистолет.
event-recovered = { $name } снимает { $count ->
        [one] { $count } маркер
        [few] { $count } маркера
       *[many] { $count } маркеров
    } урона, { $markers ->
        [0] больше их нет
       *[other] остаётся { $markers }
    }.

## Стрельба

shot-sum = { $parts_count ->
        [0] выпало { $roll }
       *[other] { $roll } { $added } = { $sum } ({ $why })
    }
event-takes-aim = { $name } берёт { $other_acc } на мушку{ $both ->
        [1] {" "}и взводит оба курка
       *[other] {""}
    }.
event-shot = { $name } { $result ->
        [miss] не попадает в { $other_acc }
        [marker] ранит { $other_acc }
        [nerve] тяжело ранит { $other_acc }
       *[out] укладывает { $other_acc } наповал
    }: { shot-sum }.
    .tip = Выстрел — это бросок кубика: от 11 — рана, от 15 цель может дрогнуть, от 19 — наповал.
    .rule = shooting
event-struck = { $result ->
        [miss] { $name } остаётся без царапины
        [marker] { $name } получает рану
        [nerve] { $name } получает тяжёлую рану
       *[out] { $name } падает
    }: { shot-sum }.
    .rule = shooting
event-victim = Выстрел в драку: { $card_name }, пуля летит в { $other_acc }.
    .rule = gangs
event-out-of-ammo = { $name } остаётся без патронов.
    .tip = Если выпала единица, патроны кончились: придётся потратить действие на перезарядку.
    .rule = shooting
event-marked = { $name } получает урон: теперь { $markers } из { $hits }.
    .tip = Каждый маркер даёт −1 к стрельбе, духу и драке. Набрав предел, персонаж выбывает. Отдых снимает один маркер.
    .rule = nerve
event-out = { $name } выходит из игры.
event-sobered = { NAME($gang) } мигом трезвеют.
nerve-sum = { $modifier ->
        [0] { $roll }
       *[other] { $roll } { $added } = { $sum }
    } против { $nerve }
nerve-tip = Десятигранник за вычетом маркеров должен дать не меньше духа персонажа. Провал после попадания добавляет маркер.
event-nerve-held = { $name } не теряет духа: { nerve-sum }.
    .tip = { nerve-tip }
    .rule = nerve
event-nerve-failed = { $name } падает духом: { nerve-sum }.
    .tip = { nerve-tip }
    .rule = nerve
event-big-nerve = Все смотрят на { $acc }: устоит ли фракция?
    .tip = Потеряв половину персонажей, фракция в конце каждого хода проходит Большое испытание духа и при провале бежит.
    .rule = nerve

## Вмешательства и драки

event-quick-shot = { $name } делает быстрый выстрел в { $other_acc }{ $first ->
        [1] {""}
       *[other] , и оба выстрела звучат разом
    }.
    .rule = interruptions
event-ducking = { $name } уклоняется.
    .rule = interruptions
event-kept-card = { $name } сохраняет карту и ещё будет ходить.
    .rule = gangs
event-breaking-off = { $name } пытается вырваться из драки.
    .rule = brawls
event-brawl-roll = { $name } бьёт: { $modifier ->
        [0] { $roll }
       *[other] { $roll } { $added } = { $sum }
    }.
    .rule = brawls
event-brawl-won = { $name } одолевает { $other_acc } с перевесом { $margin }.
    .tip = Проигравший в драке получает по маркеру урона за каждое очко разницы.
    .rule = brawls
event-brawl-tied = Никто не уступает.

## Сцены

event-freed = { $name } отпирает камеру, и { $other_name } на свободе.
    .rule = objectives
event-took = { $name } берёт добычу.
    .rule = objectives
event-dropped = { $name } роняет добычу.
    .rule = objectives
event-holding = { $turns ->
        [0] { NAME($gang) } больше не удерживают { NAME($building, form: "acc") }.
       *[other] { NAME($gang) } удерживают { NAME($building, form: "acc") }: ход { $turns } из { $needed }.
    }
    .rule = objectives
event-fled = { NAME($gang) } не выдерживают и уходят со стола.
    .rule = many-gangs
event-escaped = { $name } вырывается из города.
event-stirred = { $name } решает заняться делом лично.
    .rule = objectives
event-called = { NAME($gang) } зовут подмогу картой: { $card_name }.
    .rule = objectives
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
event-total = { $name } объявляет сумму: { $total }. Закрытая карта: { $card_name }.
    .rule = duel
