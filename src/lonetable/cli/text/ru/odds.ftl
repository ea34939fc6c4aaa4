odds-exact = При лучшей игре вы выживаете в { $chance } таких боёв. Это точный расчёт.
odds-estimate = Этот бой слишком велик для точного расчёта. По простым правилам он сыгран { $fights ->
        [one] { $fights } раз
        [few] { $fights } раза
       *[many] { $fights } раз
    }, и герой выжил в { $chance } случаев (95%-й интервал: от { $low } до { $high }). При лучшей игре шанс не ниже.
odds-shot = Выстрел
    .miss = Мимо: { $chance }
    .one_marker = Один маркер урона: { $chance }
    .two_markers = Два маркера урона: { $chance }
    .out = Цель выходит из игры: { $chance }

error-odds-other-game = Для { $game } таких расчётов нет. Выберите dead-and-alive или dead-mans-hand.
error-odds-other-flag = Параметр { $flag } не относится к { $game }. Выберите из списка: { $flags }.
error-odds-missing-flag = Не указан { $flag }. Добавьте его с целым числом от { $low } до { $high }.
error-odds-too-many = Оружия и спутников может быть не больше чем по { $most }. Уберите лишнее.
