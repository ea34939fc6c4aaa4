name-boss = босс
    .acc = босса
name-gunhand = заместитель
    .acc = заместителя
name-dude = боец
    .acc = бойца
name-citizen = горожанин
    .acc = горожанина
name-pistol = пистолет
name-rifle = винтовка
name-repeater = карабин
name-shotgun = дробовик
name-north = север
name-south = юг
name-east = восток
name-west = запад
name-north-east = северо-восток
name-north-west = северо-запад
name-south-east = юго-восток
name-south-west = юго-запад

card-name = { $card ->
        [cjoker] джокер
        [cj] валет
        [cq] дама
        [ck] король
        [ca] туз
       *[other] { $number }
    }
card-acc = { $card ->
        [c2] двойку
        [c3] тройку
        [c4] четвёрку
        [c5] пятёрку
        [c6] шестёрку
        [c7] семёрку
        [c8] восьмёрку
        [c9] девятку
        [c10] десятку
        [cj] валета
        [cq] даму
        [ck] короля
        [ca] туза
       *[cjoker] джокера
    }
special-steadied = +1 к духу, пока виден их босс.
special-relief = В конце каждого хода снимают один маркер урона с любого своего персонажа.
special-second-card = Персонаж в 20 см от босса может взять вторую карту очерёдности и оставить любую.
special-grit = Раз за ход испытание духа, которое вывело бы персонажа из игры, проходится просто на 3+.
special-shifty = Раз за ход уклонившийся персонаж сохраняет карту, если пройдёт испытание духа.
special-trade = Раз за игру можно обменять карту из руки на карту очерёдности.
special-reckless = Могут стрелять в драку, но на чётной карте пуля летит в соперника цели.
special-one-use = Из двух правил, действующих раз за ход, за ход срабатывает только одно.
special-spare = Носит запасной пистолет.
special-rank = { $rank }: { $rule }
special-none = Особых правил нет.
weapon-limit = { NAME($weapon) } (до { $most } на фракцию)

rank-boss = Главарь. Все, кроме другого босса, стреляют в него с −1.
    .rule = gangs
rank-gunhand = Лучший стрелок фракции. Бывает не больше одного.
    .rule = gangs
rank-dude = Обычный персонаж. В полном составе их не меньше двух.
    .rule = gangs
rank-citizen = Стоит дёшево и выбывает быстро.
    .rule = gangs
weapon-pistol = 3 выстрела за ход. До { $point_blank_cm } см { $point_blank }, до { $close_cm } см без модификатора, до { $long_cm } см { $long_range }.
    .rule = shooting
weapon-rifle = 1 выстрел за ход, целиться можно дважды. До { $close_cm } см без модификатора, дальше { $long_range }.
    .rule = shooting
weapon-repeater = 2 выстрела за ход. До { $close_cm } см без модификатора, дальше { $long_range }.
    .rule = shooting
weapon-shotgun = 2 выстрела за ход, после чего он пуст; целиться нельзя. До { $point_blank_cm } см { $point_blank }, дуплетом { $both_barrels }, до { $close_cm } см без модификатора.
    .rule = shooting

knack-quick-draw = Быстрый выстрел получает { $quick_draw } и всегда раздаётся первым.
knack-marksman = Нет штрафа за дальность.
knack-brawler = { $brawler } в драке.
knack-fleet = Пешком проходит { $fleet_cm } см за действие.
knack-fanning = Нет штрафа за второй и третий выстрел.
knack-lucky = На единице патроны не кончаются.
knack-slippery = Выстрелы в этого персонажа получают { $slippery }.
knack-tough = Маркеры урона не мешают ни стрелять, ни драться, ни держать дух.

## Текст карты складывается из момента и эффекта.

moment-activation = Перед заявкой своего персонажа:
moment-enemy-move = Когда враг движется:
moment-enemy-shot = Когда враг стреляет:
effect-extra-move = он делает дополнительное движение.
effect-recover = он снимает { $amount ->
        [one] { $amount } маркер
        [few] { $amount } маркера
       *[many] { $amount } маркеров
    } урона.
effect-rally = он и все свои в пределах 20 см снимают по { $amount ->
        [one] { $amount } маркеру
        [few] { $amount } маркера
       *[many] { $amount } маркеров
    } урона.
effect-sharpen = до конца активации его выстрелы получают +{ $amount }.
effect-pierce = до конца активации его выстрелы получают +{ $amount } и не учитывают укрытий.
effect-wrestle = до конца хода он получает +{ $amount } в драке.
effect-draw = возьмите { $amount ->
        [one] { $amount } карту
        [few] { $amount } карты
       *[many] { $amount } карт
    }.
effect-townsman = местный житель стреляет с +{ $amount } в любого врага, который не в здании и не в драке.
effect-scare = враг, которого он видит в пределах 30 см, получает { $amount ->
        [one] { $amount } маркер
        [few] { $amount } маркера
       *[many] { $amount } маркеров
    } урона и проходит испытание духа.
effect-dynamite = по врагу, которого он видит в пределах 20 см, и по всем в 5 см от цели делается выстрел с +{ $amount }.
effect-hurry = следующим ходит свой персонаж, который ещё не ходил.
effect-delay = враг, который ещё не ходил, ходит после всех.
effect-trip = это движение пропадает.
effect-halt = пропадает и это движение, и остальные его действия.
effect-bite = он получает { $amount ->
        [one] { $amount } маркер
        [few] { $amount } маркера
       *[many] { $amount } маркеров
    } урона.
effect-spoil = он теряет прицел, а выстрел получает −{ $amount }.
effect-misfire = выстрел пропадает, а оружие разряжено.
effect-jam = выстрел пропадает, а оружие заклинивает: нужны две перезарядки.

modifier-skill = меткость
modifier-both-barrels = дуплет
modifier-point-blank = в упор
modifier-long-range = дальность
modifier-aim = прицел
modifier-repeat = не первый выстрел
modifier-quick-draw = быстрая рука
modifier-running = на бегу
modifier-riding = с седла
modifier-markers = маркеры урона
modifier-target-moved = цель двигалась
modifier-cover = укрытие
modifier-in-the-way = помеха на линии
modifier-boss = цель — босс
modifier-target-riding = цель верхом
modifier-slippery = неуловимость
modifier-card = карта
modifier-spoiled = карта врага
modifier-lead = перевес
modifier-bust = у соперника перебор
modifier-blackjack = блэкджек

action-move = движение
action-aim = прицел
action-shoot = выстрел
action-reload = перезарядка
action-recover = отдых
action-free = открыть камеру
action-take = взять добычу
action-brawl = драка
