### Надписи на поле «Живых и мёртвых». Имена у всех строк страницы общие, отсюда приставка.

da-city = Город
da-exit = Выход
da-bag = Рюкзак
da-log = Хроника
da-map = Карта города, { $size } на { $size }. Ваше место: ряд { $row }, столбец { $column }. Выход: ряд 1, столбец 1.
da-to-go = Зданий до выхода
da-to-go-hint = По кратчайшему пути в левый верхний угол. Уцелейте в последнем здании — и вы победили.
da-to-go-short = до выхода
da-kills-short = убито
da-diagonals-short = наискосок
da-unknown = Следующая дверь
da-found =
    { $found ->
        [zombies] { $count ->
            [one] Здесь вас поджидал { $count } { $one }.
            [few] Здесь вас поджидали { $count } { $few }.
           *[other] Здесь вас поджидали { $count } { $several }.
        }
        [trap] Ловушка: { $item }.
        [survivor] Здесь вы встретили выжившего.
        [nothing] Здесь было пусто.
       *[item] Находка: { $item }.
    }
da-scene =
    { $zombies ->
        [0] { $building }. Врагов нет.
        [one] { $building }. { $zombies } { $one }.
        [few] { $building }. { $zombies } { $few }.
       *[other] { $building }. { $zombies } { $several }.
    }
da-round = Раунд { $round }
da-coming = на подходе

da-flee = Бежать
da-flee-cost = Бросив вещь
da-fight-on = Вести бой
da-fight-on-with = { $attack }, раз за разом
da-fight-on-hint = Все повторяют свои атаки, пока не кончится бой, не откажет оружие, не появится новый враг или после раны ваши жизни не упадут до { $lives } и ниже.
da-from-afar = Издалека
da-noisy = шум
da-needs =
    { $needs ->
        [6] убивает на шестёрке
       *[other] убивает на { $needs } и больше
    }

da-molotov = Бросить коктейль Молотова
da-aim = Выберите на карте, какое здание поджечь.
da-aim-risk = Число на здании — шанс погибнуть в огне.
da-survive = пережить бой
da-empty = пусто
da-drop = Выбросить
da-rules = Домашние правила
da-companion = Спутник { $name }
da-companion-state =
    { $lives ->
        [one] { $name }: { $lives } жизнь, { $weapon }
        [few] { $name }: { $lives } жизни, { $weapon }
       *[many] { $name }: { $lives } жизней, { $weapon }
    }

da-tally-buildings =
    { $count ->
        [one] здание на пути
        [few] здания на пути
       *[many] зданий на пути
    }
da-tally-kills =
    { $count ->
        [one] { $one } убит
        [few] { $few } убито
       *[other] { $several } убито
    }
da-tally-lives =
    { $count ->
        [one] жизнь осталась
        [few] жизни осталось
       *[many] жизней осталось
    }

da-key-move = Идти или целиться коктейлем (также W A S D)
da-key-diagonal = Проехать по диагонали
da-key-number = Выбрать атаку или предмет
da-key-stop = Прервать серию атак или убрать коктейль
