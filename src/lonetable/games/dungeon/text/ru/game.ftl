game = Подземелье
    .blurb = Выложите затонувшее аббатство карта за картой, выполните задания и выберитесь. В одиночку, сообща или наперегонки.
    .credit = Домашние правила для игры Dungeoneer («Подземелье») от Atlas Games по идеям Mr_Bob, Robert Olesen и автора, который свёл их воедино. Все карты здесь наши собственные, а эта версия неофициальная.

summary = { $heroes }: круг { $rounds }, заданий { $quests } из { $needed }
summary-setting-out = Подготовка к игре

## Домашние правила

option-variant = Вариант
    .help = Ждёт ли на выходе босс.
choice-variant-classic = Классический
    .hint = Выполните задания и выйдите наружу.
choice-variant-boss = С боссом
    .hint = Риск растёт всегда, локации сдвигаются, а выход охраняют.
option-mode = Режим
    .help = В одиночку, сообща или каждый за себя.
choice-mode-solo = Одиночный
    .hint = Один герой.
choice-mode-coop = Кооперативный
    .hint = Общие задания и обмен сокровищами.
choice-mode-versus = Соревнование
    .hint = Гонка с поединками. Только классический вариант.
option-players = Игроки
    .help = В одиночном режиме 1, в остальных от 2 до 4.
option-hero = Герой
    .help = По одному на игрока, на выбор или наугад.
choice-hero-random = Наугад
    .hint = Любой из героев, которых никто не выбрал.
option-entrance = Вход
    .help = Откуда начинается спуск. В наборе несколько входов.
option-boss = Босс
    .help = В наборе их несколько. Остальные в игре не участвуют.
option-life = Здоровье
    .help = Полное здоровье героя вместо указанного на карте.
option-wards = Обереги
    .help = Сколько локаций каждый герой может сделать безопасными.
option-shop_size = Размер лавки
    .help = Сколько товаров выложено в лавке.
option-quests = Задания
    .help = Сколько нужно выполнить: по правилам 3, а в кооперативном режиме втроём 4, вчетвером 5.
option-turn_limit = Предел кругов
    .help = После стольких кругов партия проиграна, а в соревновательном режиме не побеждает никто.
option-peril_gain = Рост риска
    .help = Когда риск локации прибавляется к риску героя. Если не задано, зависит от варианта.
choice-peril_gain-quiet = Когда всё тихо
choice-peril_gain-always = При каждом входе
option-ties = Ничьи
    .help = Что происходит при равных суммах в бою или поединке.
choice-ties-none = Ничего
choice-ties-both = Ранены оба
option-last_alive = Побеждает последний выживший
    .help = В соревновании герой побеждает, как только погибли все остальные. Иначе ему всё равно нужно выполнить задания и выбраться.

box-wilds = «Глухомань», наша вторая коробка

preset-as-written = Спуск в одиночку
    .hint = Выполните три задания и выберитесь живым.
preset-boss = Настоятель ждёт
    .hint = Трудный одиночный вариант с боем на выходе.
preset-coop = Сообща
    .hint = От двух до четырёх героев с общими заданиями.
preset-versus = Наперегонки
    .hint = Побеждает тот, кто первым выйдет с тремя заданиями.

## Вопросы

turn-tip = { $topic ->
        [first-step] Шагните на подсвеченную карту: залы из заданий найдутся по пути. Проценты на карте — шанс нарваться на беду.
        [quest] Здесь можно выполнять задание. Первая попытка за ход бесплатна, даже если очков действия не осталось.
        [ward] Здесь можно оставить оберег, и локация навсегда станет безопасной. Оберегов мало: берегите их для мест, где ещё придётся пройти.
        [shop] Вам хватает славы на товар из лавки. Очки действия на покупки не тратятся.
        [duel] Рядом соперник. Раз за ход, за очко действия, можно вызвать его на поединок, чтобы ранить или увести подопечного.
        [trade] Герои в одной локации могут передавать друг другу сокровища, уплачивая их цену славой.
        [rest] Пока вы стоите на месте, столкновений нет. Новый ход даст очки действия и бесплатную локацию, если её есть куда положить.
       *[step] Шаг стоит очко действия, как и исследование, которое добавляет локацию. Нажмите на дальнюю карту, и герой дойдёт до неё сам.
    }
prompt-choose-first-card = { NAME($hero) }: выберите в лавке один товар даром.
    .tip = Чтобы победить, выполните задания и вернитесь ко входу. Сначала снарядитесь: прибавка к Бою или Магии — хорошее начало.
    .rule = gear
prompt-place-location = { NAME($hero) }: куда положить { NAME($location, form: "acc") }?
    .tip = { $topic ->
        [quest-room] Этот зал нужен для задания: на карте стоит его номер. Положите карту и войдите в зал, чтобы взяться за дело.
       *[placing] Карта ложится туда, где сходятся двери. Если таких мест несколько, выберите. В начале хода одна локация даётся даром.
    }
    .rule = building
prompt-choose-action = { NAME($hero) }: в запасе { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    } действия.
    .tip = { turn-tip }
    .rule = turn
prompt-homeward = { NAME($hero) }: задания выполнены. Пробирайтесь ко входу!
    .tip = На обратном пути тоже бросают на риск, так что по возможности идите через безопасные локации.
    .rule = goal
prompt-in-pit = { NAME($hero) } в яме. Каждая попытка выбраться стоит очко действия.
    .tip = Чтобы выбраться, нужно преодолеть ту же угрозу. При неудаче вы теряете только очко действия.
    .rule = doors
prompt-spent = { NAME($hero) }: очки действия кончились.
    .tip = { turn-tip }
    .rule = turn
prompt-choose-in-fight = { NAME($hero) } и { NAME($monster) }: что дальше?
    .tip = { $topic ->
        [outmatched] Это чудовище ранит чаще, чем вы, а проигранный бой — гибель. Отступление не стоит очков, а в контратаке характеристику выбираете вы.
        [cornered] Отступить сейчас нельзя. Новый раунд бесплатен. Контратака стоит очко, зато характеристику выбираете вы.
       *[rounds] Новый раунд бесплатен. Контратака стоит очко, зато характеристику выбираете вы. Отступление очков не стоит.
    }
    .rule = fights
prompt-answer-trade = { $giving ->
        [1] { NAME($hero) }: отдать { NAME($card, form: "acc") } за { $price ->
            [one] { $price } очко
            [few] { $price } очка
           *[many] { $price } очков
        } славы?
       *[other] { NAME($hero) }: взять { NAME($card, form: "acc") } за { $price ->
            [one] { $price } очко
            [few] { $price } очка
           *[many] { $price } очков
        } славы?
    }
    .tip = Обмен не стоит очков действия и состоится, только если вы согласны.
    .rule = coop
prompt-choose-prize = { NAME($hero) } побеждает в поединке: ранить или увести подопечного?
    .tip = Кто уведёт подопечного, тот и сможет завершить его задание.
    .rule = versus
prompt-choose-reply = { NAME($hero) }: выпало { $roll }, и этого мало. Ответить картой?
    .rule = gear
prompt-choose-effect = { NAME($hero) }: карта «{ NAME($card) }» даёт выбор.
    .rule = gear
prompt-roll-threat = { NAME($hero) }: бросьте кубик на угрозу. { $chance ->
        [100] Провала быть не может.
        [0] Успеха быть не может.
       *[other] Нужно { $needs } или больше.
    }
    .rule = doors
prompt-roll-peril = { NAME($hero) }: бросьте кубик на риск. Если больше { $danger }, всё тихо.
    .rule = entering
prompt-roll-foe = Бросьте кубик за { NAME($monster, form: "acc") }.
    .rule = fights
prompt-roll-hero = { NAME($hero) }: бросьте кубик на { NAME($score, form: "acc") } против { $against }.
    .rule = fights
prompt-roll-challenger = { NAME($hero) }: бросьте кубик на поединок.
    .rule = versus
prompt-roll-defender = { NAME($hero) }: бросьте кубик в ответ на вызов.
    .rule = versus
prompt-name-card = { $deck ->
        [draw-hero] { $players ->
            [1] Вытяните героя и назовите его.
           *[other] Вытяните героя для игрока { $owner } и назовите его.
        }
        [draw-passage] Вытяните и назовите проход на { NAME($side) } от входа. Не стыкуется — тяните другой.
        [draw-location] Вытяните и назовите локацию: она ляжет рядом с картой «{ NAME($location) }».
        [draw-peril] { NAME($hero) }: вытяните и назовите карту риска для локации «{ NAME($location) }».
        [draw-quest] { $hero ->
            [none] { $players ->
                [1] Вытяните задание и назовите его.
               *[other] Вытяните и назовите задание, общее для всех героев.
            }
           *[other] { NAME($hero) }: вытяните и назовите своё личное задание.
        }
        [draw-first] Бросьте жребий и назовите, кто начинает.
        [draw-upheaval] Бросьте жребий и назовите, { $upheaval ->
            [shift-turn] какая локация развернётся
            [shift-move] какая локация сдвинется и куда
            [shift-swap] с чем поменяется местами карта «{ NAME($location) }»
           *[warp] куда унесёт { NAME($hero, form: "acc") }
        }.
        [draw-stock] Вытяните и назовите карту славы: она пойдёт в лавку.
       *[draw-loot] Вытяните и назовите карту славы: её получит { NAME($hero) }.
    }

## Действия

offer-move = Идти на { NAME($side) }: { NAME($location) }
    .rule = entering
ahead-locked = Заперто: шанс не открыть { $risk }%.
ahead-trapped = Дверь с ловушкой: шанс получить рану { $risk }%.
ahead-pit = Яма: шанс упасть { $risk }%.
ahead-trap = Ловушка на входе: шанс попасться { $risk }%.
ahead-fight = На входе нападёт { NAME($monster) }.
ahead-monster = Там поджидает { NAME($monster) }.
ahead-finale = Там начнётся последний бой.
ahead-encounter = { $encounter ->
        [0] Столкновения не будет.
        [100] Столкновение неизбежно.
       *[other] Шанс столкновения { $encounter }%.
    }
behind-locked = Замок с той стороны помешает только на обратном пути.
behind-trapped = Дверь с ловушкой опасна только на обратном пути.
offer-explore = Исследовать
    .hint = 1 очко: присоединить к этой локации ещё одну.
    .rule = building
offer-place = На { NAME($subject) }, { $turned ->
        [1] развернув
       *[other] не разворачивая
    }
    .hint = Соединений: { $joins }, свободных дверей: { $free }.
    .rule = building
offer-climb = Выбираться из ямы
    .hint = 1 очко: шанс { $chance }%.
    .rule = doors
offer-attempt = { $task ->
        [slay] Вызвать на бой { NAME($monster, form: "acc") }
        [fetch] Взять подопечного: «{ NAME($quest) }»
        [deliver] Завершить сопровождение: «{ NAME($quest) }»
        [offering] Отдать { NAME($card, form: "acc") }: «{ NAME($quest) }»
       *[other] Выполнять задание «{ NAME($quest) }»
    }
    .hint = { $cost ->
        [0] Первая попытка за ход бесплатна.
       *[other] 1 очко.
    }{ $task ->
        [search] {" "}Шанс { $chance }%.
        [threat] {" "}Шанс { $chance }%.
       *[other] {""}
    }
    .rule = quests
clash-odds = { $dodge ->
        [1] Увернётесь в { $hit }% случаев
       *[other] Раните в { $hit }% случаев
    }, получите рану в { $hurt }%.
offer-fight = Один раунд
    .hint = { $free ->
        [1] Бесплатно
       *[other] Без траты очков
    }, в ход идёт { NAME($score) }. { clash-odds }
    .rule = fights
offer-engage = Напасть на { NAME($monster, form: "acc") }
    .hint = { $free ->
        [1] Бесплатно
       *[other] Без траты очков
    }, в ход идёт { NAME($score) }. { clash-odds }
    .rule = fights
offer-counter = Контратака: { NAME($score) }
    .hint = 1 очко. { clash-odds }
    .rule = fights
offer-retreat = Отступить: { NAME($location) }
    .hint = { $free ->
        [1] Бесплатно и без проверок.
       *[other] Без траты очков и без проверок.
    }{ $finale ->
        [1] {" "}{ ahead-finale }
       *[other] {""}
    }
    .rule = fights
offer-stand-off = Продержаться до следующего хода
    .hint = Отступить нельзя. Бой продолжится с новыми очками действия.
    .rule = fights
offer-ward = Оставить оберег
    .hint = Здесь больше не будет ни опасности на входе, ни столкновений. Оберегов у вас: { $left }.
    .rule = entering
offer-use = { $of ->
        [hero] Применить умение
        [treasure] Применить { NAME($card, form: "acc") }
        [boon] Применить { NAME($card, form: "acc") }
       *[other] Применить: { NAME($card) }
    }{ $target ->
        [2] {" "}(2)
        [3] {" "}(3)
       *[other] {""}
    }
    .rule = gear
offer-keep = Оставить бросок
    .hint = { $wounds ->
        [0] Это провал.
        [one] Это провал и { $wounds } рана.
        [few] Это провал и { $wounds } раны.
       *[many] Это провал и { $wounds } ран.
    }
    .rule = gear
offer-choose = { $effects }
    .rule = gear
offer-buy = Купить { NAME($card, form: "acc") } за { $price }
    .rule = gear
offer-pick = Взять { NAME($card, form: "acc") }
    .rule = gear
offer-take = Подобрать { NAME($card, form: "acc") }
    .rule = coop
offer-drop = Выбросить { NAME($card, form: "acc") }
    .hint = Карта уйдёт в сброс.
    .rule = gear
offer-offer = Предложить { NAME($card, form: "acc") } за { $price }: { NAME($other) }
    .rule = coop
offer-ask = Попросить { NAME($card, form: "acc") } за { $price }: { NAME($other) }
    .rule = coop
offer-accept = Согласиться
offer-decline = Отказаться
offer-duel = Вызвать { NAME($other, form: "acc") }: { NAME($score) }
    .hint = 1 очко. Победа в { $win }% случаев, поражение в { $lose }%.
    .rule = versus
offer-wound = Ранить { NAME($other, form: "acc") }
    .rule = versus
offer-seize = Увести подопечного: «{ NAME($quest) }»
    .rule = versus
offer-end = Завершить ход
    .rule = turn
offer-warp = { NAME($location) }
offer-shift = { NAME($location) }: { $x } на восток и { $y } на юг от входа
offer-swap = { NAME($other) }

sets-off = { NAME($card) }: { $effects }.
warning-death = Это отнимет у вас последнее очко здоровья.
warning-escort = Подопечный погибнет, и его задание начнётся заново.
warning-finale = Последний бой начнётся, как только вы войдёте, и лавка не откроется, пока вы не одолеете { NAME($boss, form: "acc") }.

## Исходы

tally = Кругов: { $rounds }, заданий: { $quests } из { $needed }.
outcome-escaped = Дневной свет
    .text = { $mode ->
        [versus] { NAME($hero) } выполняет задания и выбирается раньше всех.
        [coop] Задания выполнены, и есть кому рассказать об этом наверху.
       *[other] { NAME($hero) } выбирается наружу, выполнив все задания.
    } { tally }
outcome-boss-slain = Путь наверх свободен
    .text = { NAME($boss) } падает на самом пороге. { tally }
outcome-last-alive = Последний уцелевший
    .text = В живых остаётся только { NAME($hero) }. { tally }
outcome-killed = Факел гаснет
    .text = { $mode ->
        [solo] { NAME($hero) } погибает в локации «{ NAME($location) }»{ $monster ->
            [none] {""}
           *[other] , где теперь хозяйничает { NAME($monster) }
        }.
       *[other] В живых не осталось никого.
    } { tally }
outcome-turn-limit = Слишком поздно
    .text = Последний круг прошёл, а никто так и не выбрался. { tally }

## Знаки на столе

mark-life = Здоровье
    .hint = На нуле герой погибает. Выше полного здоровья вылечиться нельзя.
    .rule = fights
mark-glory = Слава
    .hint = Её дают за столкновения, а тратят в лавке. На локации указано, сколько она приносит.
    .rule = gear
mark-peril = Риск
    .hint = Если на кубике не больше вашего риска или риска локации, происходит столкновение.
    .rule = entering
mark-points = Очки действия
    .hint = В начале хода их число равно Скорости. Шаг, исследование и контратака стоят по одному.
    .rule = turn
mark-level = Уровень
    .hint = Растёт за каждое задание, но не выше { $highest_level }. С ним растут характеристики.
    .rule = quests
mark-melee = Бой
    .hint = Прибавляется к кубику в рукопашной и там, где нужна сила.
    .rule = fights
mark-magic = Магия
    .hint = Прибавляется к кубику, когда в ход идут чары.
    .rule = fights
mark-speed = Скорость
    .hint = Даёт очки действия, помогает проходить двери и уворачиваться. Уворот чудовище не ранит.
    .rule = fights
mark-ward = Оберег
    .hint = В локации с оберегом нет ни опасности на входе, ни броска на риск. Его кладут после победы в столкновении.
    .rule = entering
mark-quest = Место задания
    .hint = Здесь можно выполнять задание.
    .rule = quests
mark-escort = Подопечный
    .hint = Идёт за героем до второй локации задания.
    .rule = quests
mark-door-open = Открытая дверь
    .hint = Проходится без проверки.
    .rule = doors
mark-door-locked = Запертая дверь
    .hint = Чтобы выйти, наберите её число кубиком и Скоростью. При провале очко действия пропадает.
    .rule = doors
mark-door-trapped = Дверь с ловушкой
    .hint = Пройти можно всегда, но если не набрать её число кубиком и Скоростью, вы получите рану.
    .rule = doors
mark-pit = Яма
    .hint = Кто упал, должен выбираться, по очку действия за попытку.
    .rule = doors
mark-trap = Ловушка
    .hint = Угроза, которую нужно преодолеть на входе.
    .rule = entering
mark-curse = Проклятие
    .hint = Действует столько, сколько на нём указано.
    .rule = entering
mark-shield = Защита
    .hint = Столько следующих ран в этом ходу вы не получите.
    .rule = fights
mark-rules = Домашние правила
    .hint = Они пришли с набором и действуют всю партию.
mark-treasure = Сокровища
    .hint = Вещи: их можно выбросить или передать. Предел указан на карте героя.
    .rule = gear
mark-boon = Преимущества
    .hint = Их нельзя ни выбросить, ни передать. Предел указан на карте героя.
    .rule = gear
mark-consumable = Расходник
    .hint = Сокровище, которое пропадает после применения.
    .rule = gear
mark-shop = Лавка
    .hint = Покупки не стоят очков действия, но возможны только у входа.
    .rule = gear
mark-hidden-quest = Закрытое задание
    .hint = Откроется, когда будет выполнено любое другое.
    .rule = boss
mark-finale = Последний бой
    .hint = Когда задания выполнены, у входа ждут приспешник, а за ним босс.
    .rule = boss
mark-door-free = Свободная дверь
    .hint = За ней пока ничего нет. Сюда можно присоединить новую локацию.
    .rule = building
mark-door-blocked = Глухая дверь
    .hint = Упирается в стену и никуда не ведёт.
    .rule = building
mark-fight = Страж
    .hint = Нападает на входе, ещё до броска на риск.
    .rule = entering
mark-visited = Уже пройдено
    .hint = В этот ход вы здесь были: не будет ни опасности на входе, ни броска на риск.
    .rule = entering
mark-spoils = Оставшиеся сокровища
    .hint = Принадлежали погибшему герою. Подобрать их может любой.
    .rule = coop
mark-round = Круг
    .hint = За круг каждый герой делает один ход. После последнего круга партия кончается.
    .rule = goal
mark-deck-location = Колода локаций
    .hint = Каждый ход начинается с бесплатной карты отсюда, если её есть куда положить.
    .rule = building
mark-deck-peril = Колода риска
    .hint = При столкновении открывают её верхнюю карту: чудовище, ловушку или проклятие.
    .rule = entering
mark-deck-glory = Колода славы
    .hint = Сокровища и преимущества. Из неё пополняется лавка.
    .rule = gear
