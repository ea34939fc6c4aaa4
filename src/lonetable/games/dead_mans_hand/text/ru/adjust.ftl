dial-markers = Маркеры урона
    .group = { $name } ({ NAME($gang) })
    .told = { $name }, маркеры урона: { $was } → { $value }.
dial-gun = Оружие
    .group = { $name } ({ NAME($gang) })
    .choice = { $value ->
        [loaded] заряжено
        [empty] разряжено
       *[jammed] заклинило
    }
    .told = { $name }: оружие { dial-gun.choice }.
dial-position = Место
    .group = { $name } ({ NAME($gang) })
    .first = На восток, мм
    .second = На юг, мм
    .upper = На крыше
    .told = { $name } стоит в { $first } мм от западного края и в { $second } мм от северного{ $upper ->
        [0] { "." }
       *[other] , на крыше.
    }
dial-status = Состояние
    .group = { $name } ({ NAME($gang) })
    .choice = { $value ->
        [in] в игре
       *[out] вне игры
    }
    .told = { $name } { $value ->
        [in] возвращается в игру.
       *[out] снимается со стола.
    }

error-adjust-no-lull = Персонажей можно поправить, только когда сторона выбирает, кто действует, заявку, движение или цель. Сначала завершите этот шаг.

moment-by-hand = Играется перед заявкой вашего персонажа.
