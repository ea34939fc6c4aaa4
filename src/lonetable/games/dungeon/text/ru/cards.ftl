# Части, из которых собирается текст правил на карте.

name-melee = Бой
name-magic = Магия
    .acc = Магию
name-speed = Скорость
name-north = север
name-east = восток
name-south = юг
name-west = запад

kind-hero = Герой
    .rule = turn
kind-entrance = Вход
    .rule = goal
kind-passage = Проход
    .rule = entering
kind-room = Зал
    .rule = entering
kind-quest = Задание
    .rule = quests
kind-monster = Чудовище
    .rule = fights
kind-trap = Ловушка
    .rule = entering
kind-curse = Проклятие
    .rule = entering
kind-shift = Сдвиг
    .rule = boss
kind-warp = Захват
    .rule = boss
kind-treasure = Сокровище
    .rule = gear
kind-consumable = Расходник
    .rule = gear
kind-boon = Преимущество
    .rule = gear
kind-attachment = Приложение
    .rule = entering
kind-rule = Домашнее правило

figures-hero = Бой { $melee }, Магия { $magic }, Скорость { $speed } по уровням. Носит { $treasures ->
        [one] { $treasures } сокровище
        [few] { $treasures } сокровища
       *[many] { $treasures } сокровищ
    } и { $boons ->
        [one] { $boons } преимущество
        [few] { $boons } преимущества
       *[many] { $boons } преимуществ
    }.
figures-monster = { breed-name }, здоровье { $life }
figures-location = Слава { $glory }, риск { $peril }.
figures-gear = Цена: { $price ->
        [one] { $price } очко
        [few] { $price } очка
       *[many] { $price } очков
    } славы.

card-lasts = Действует { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
       *[many] { $turns } ходов
    }, считая этот.
card-consumable = { $lasting ->
        [all] Не тратится.
        [some] Сбрасывается после одного применения.
       *[none] На один раз.
    }
card-charges = Срабатывает { $charges ->
        [one] { $charges } раз
        [few] { $charges } раза
       *[many] { $charges } раз
    }{ $of ->
        [hero] {" "}за партию.
        [rule] {" "}за партию у каждого героя.
       *[other] , затем сбрасывается.
    }
card-category = { category-name }: второй такой карты иметь нельзя.
card-terrain = { terrain-name }.
card-attaches = { $to_monster ->
        [1] Кладётся на чудовище.
       *[other] Кладётся на локацию.
    }
card-choice = выберите: { $first }; или { $second }
card-fork-test = бросьте кубик{ $score ->
        [none] {""}
       *[other] {" "}+ { NAME($score) }
    }, нужно { $target } или больше
card-if-passed = При успехе: { $effects }
card-if-failed = При провале: { $effects }
category-name = { $name ->
        [weapon] оружие
        [armour] доспех
        [shield] щит
        [helmet] шлем
        [cloak] плащ
        [boots] обувь
        [ring] кольцо
        [amulet] амулет
        [mount] скакун
       *[familiar] питомец
    }
terrain-name = { $name ->
        [forest] лес
        [swamp] болото
        [mountain] горы
        [water] вода
        [desert] пустыня
        [plain] равнина
        [snow] снега
        [cave] пещера
        [ruins] руины
       *[road] дорога
    }
card-never = Этого не бывает.
card-idle = { $effect } (не действует)
card-double = Его Бой и Магия равны вашим, без учёта карт.
card-threat = { $score ->
        [none] Нужно выбросить { $target } или больше.
       *[other] Кубик + { NAME($score) }: нужно { $target } или больше.
    }
card-failure = При провале: { $effects }.
card-hazard-fight = На входе нападает { NAME($monster) }.
card-hazard-trap = На входе ловушка. { $threat }
card-hazard-pit = Яма: кто упал, должен выбираться. { $threat }
card-where = { $rooms ->
        [1] { NAME($first) }
       *[other] { NAME($first) } и { NAME($second) }
    }
card-slay = { NAME($first) }: одолейте { NAME($monster, form: "acc") }.
card-escort = Сопровождение: { NAME($first) } → { NAME($second) }.{ $life ->
        [0] {""}
       *[other] {" "}Здоровье подопечного: { $life }.
    }
card-search = { card-where }: поиск. { $threat }
card-test = { card-where }. { $threat }
card-sacrifice = { card-where }: отдайте { $cost }.
card-reward = Награда: { $effects }.
card-once = раз за ход
card-pay = потратив { $cost }
card-this-turn = { $effects } до конца хода

cost-life = { $amount ->
        [one] { $amount } очко
        [few] { $amount } очка
       *[many] { $amount } очков
    } здоровья
cost-glory = { $amount ->
        [one] { $amount } очко
        [few] { $amount } очка
       *[many] { $amount } очков
    } славы
cost-peril = { $amount ->
        [one] { $amount } очко
        [few] { $amount } очка
       *[many] { $amount } очков
    } риска
cost-points = { $amount ->
        [one] { $amount } очко
        [few] { $amount } очка
       *[many] { $amount } очков
    } действия
cost-treasures = одно сокровище

## Условия срабатывания. `$of` — вид карты.

trigger-always = { $of ->
        [monster] в этом бою
        [quest] пока сопровождаете
        [consumable] пока карта у вас
        [room] здесь
        [passage] здесь
        [entrance] здесь
        [on-monster] в бою с этим чудовищем
        [on-location] в этой локации
       *[other] {""}
    }
trigger-use = по желанию
trigger-gain = при получении
trigger-turn = в начале хода
trigger-enter = { $of ->
        [room] на входе
        [passage] на входе
        [entrance] на входе
       *[other] при входе в локацию
    }
trigger-arrive = { $of ->
        [room] попав сюда любым способом
        [passage] попав сюда любым способом
        [entrance] попав сюда любым способом
       *[other] попав в локацию любым способом
    }
trigger-miss = если ваш бросок неудачен, по желанию
trigger-quiet = если при броске на риск всё тихо
trigger-fight = в начале боя
trigger-hit = { $of ->
        [monster] когда вы раните это чудовище
       *[other] когда вы раните чудовище
    }
trigger-hurt = { $of ->
        [monster] когда это чудовище ранит вас
       *[other] когда вас ранит чудовище
    }
trigger-tie = при ничьей в бою
trigger-kill = { $of ->
        [monster] за победу над этим чудовищем
       *[other] за победу в бою
    }
trigger-retreat = при отступлении
trigger-pass = когда вы преодолели угрозу
trigger-fail = когда вы не справились с угрозой
trigger-quest = за выполненное задание
trigger-dying = { $saves ->
        [1] вместо гибели
       *[other] при гибели
    }

## Оговорки

condition-measure = если { $measure ->
        [life] ваше здоровье
        [glory] ваша слава
        [peril] ваш риск
        [points] очков действия
        [level] уровень
        [round] номер круга
        [die] на вашем кубике
        [foe-die] на кубике чудовища
       *[treasures] сокровищ
    } не { $floor ->
        [1] меньше
       *[other] больше
    } { $limit }
condition-face = если на { $measure ->
        [die] вашем кубике
       *[other] кубике чудовища
    } { $limit }
condition-every = если номер круга { $negated ->
        [1] не делится
       *[other] делится
    } на { $number }
condition-using = если бросок { $negated ->
        [1] не на
       *[other] на
    } { NAME($name, form: "acc") }
condition-in = если местность — { $negated ->
        [1] не { terrain-name }
       *[other] { terrain-name }
    }
condition-with = если у вас { $negated ->
        [1] нет карты
       *[other] есть карта
    } «{ category-name }»
condition-vs = { $negated ->
        [1] но не против
       *[other] против
    } { $name ->
        [undead] нежити
        [beast] зверей
        [spirit] духов
        [construct] истуканов
        [human] людей
        [demon] демонов
        [dragon] драконов
       *[giant] великанов
    }
condition-fighting = { $negated ->
        [1] вне боя
       *[other] в бою
    }
condition-attacking = { $negated ->
        [1] кроме вашей атаки
       *[other] при вашей атаке
    }
condition-defending = { $negated ->
        [1] кроме защиты
       *[other] при защите
    }
condition-foe-wounded = если чудовище { $negated ->
        [1] не ранено
       *[other] ранено
    }
condition-wounded = если вы { $negated ->
        [1] не ранены
       *[other] ранены
    }
condition-cursed = если вы { $negated ->
        [1] не прокляты
       *[other] прокляты
    }
condition-escorting = если вы { $negated ->
        [1] никого не сопровождаете
       *[other] кого-то сопровождаете
    }
condition-warded = { $negated ->
        [1] в локации без оберега
       *[other] в локации с оберегом
    }
condition-in-room = { $negated ->
        [1] вне залов
       *[other] в зале
    }
condition-in-passage = { $negated ->
        [1] вне проходов
       *[other] в проходе
    }
condition-at-entrance = если вы { $negated ->
        [1] не у входа
       *[other] у входа
    } в подземелье

## Эффекты

effect-melee = { $signed } к Бою
    .yours = { $signed } к вашему Бою
effect-magic = { $signed } к Магии
    .yours = { $signed } к вашей Магии
effect-speed = { $signed } к Скорости
    .yours = { $signed } к вашей Скорости
effect-locks = { $signed } против замков
effect-traps = { $signed } против ловушек
effect-pits = { $signed } против ям
effect-quests = { $signed } к броскам в заданиях
effect-danger = { $signed } к показателю риска
effect-damage = ваши удары { $up ->
        [1] сильнее на { $amount }
       *[other] слабее на { $amount }, но наносят хотя бы 1 рану
    }
effect-harm = удары чудовищ { $up ->
        [1] сильнее на { $amount }
       *[other] слабее на { $amount }, но наносят хотя бы 1 рану
    }
effect-price = товары в лавке { $up ->
        [1] дороже на { $amount }
       *[other] дешевле на { $amount }, но стоят хотя бы 1
    }
effect-bounty = { $signed } к славе за столкновение
effect-no-retreat = отступать нельзя
effect-glory = { $signed } к славе
effect-peril = { $signed } к риску
effect-points = { $signed } { $amount ->
        [one] очко
        [few] очка
       *[many] очков
    } действия
effect-wards = { $signed } { $amount ->
        [one] оберег
        [few] оберега
       *[many] оберегов
    }
effect-heal = вылечите { $amount ->
        [one] { $amount } рану
        [few] { $amount } раны
       *[many] { $amount } ран
    }
    .yours = вылечите себе { $amount ->
        [one] { $amount } рану
        [few] { $amount } раны
       *[many] { $amount } ран
    }
effect-wound = получите { $amount ->
        [one] { $amount } рану
        [few] { $amount } раны
       *[many] { $amount } ран
    }
effect-strike = нанесите чудовищу { $amount ->
        [one] { $amount } рану
        [few] { $amount } раны
       *[many] { $amount } ран
    }
effect-mend = чудовище залечивает { $amount ->
        [one] { $amount } рану
        [few] { $amount } раны
       *[many] { $amount } ран
    }
effect-escort-wound = подопечный получает { $amount ->
        [one] { $amount } рану
        [few] { $amount } раны
       *[many] { $amount } ран
    }
effect-banish = сбросьте случайно встреченное чудовище без награды
effect-cleanse = снимите с себя проклятия
effect-loot = возьмите карту славы даром
effect-lose-treasure = сбросьте самое дешёвое сокровище
effect-restock = смените все товары в лавке
effect-discard = сбросьте эту карту
effect-recall = перенеситесь ко входу
effect-warp-any = вас уносит в случайную локацию
effect-warp-room = вас уносит в случайный зал
effect-warp-passage = вас уносит в случайный проход
effect-shift-turn = случайная локация разворачивается
effect-shift-move = случайная локация сдвигается к другой двери
effect-shift-swap = ваша локация меняется местами со случайной
effect-treasure-slots = { $signed } к числу мест для сокровищ
effect-boon-slots = { $signed } к числу мест для преимуществ
effect-foe-melee = чудовище получает { $signed } к Бою
effect-foe-magic = чудовище получает { $signed } к Магии
effect-foe-speed = чудовище получает { $signed } к Скорости
effect-foe-life = чудовище получает { $signed } к здоровью
effect-mend-waiting = каждое чудовище, с которым никто не сражается, залечивает { $amount ->
        [one] { $amount } рану
        [few] { $amount } раны
       *[many] { $amount } ран
    }
effect-prevent = защита от { $amount ->
        [one] { $amount } раны
        [few] { $amount } ран
       *[many] { $amount } ран
    } до конца хода
effect-reroll = перебросьте свой кубик
effect-set-ward = оставьте здесь свой оберег
effect-lift-ward = заберите лежащий здесь оберег
effect-portal = перенеситесь в локацию «{ NAME($card) }», если она выложена
effect-attach = положите карту «{ NAME($card) }» на { $to_monster ->
        [1] чудовище
       *[other] эту локацию
    }
effect-detach = сбросьте карты, лежащие на этой локации и её чудовище
