# Что набор добавляет к игре: части текста правил и строки дневника.

## Когда срабатывает. `$of` — чья это способность.

trigger-always = { $of ->
        [weapon] с этим оружием
        [enemy] против него
        [rule] для всех
       *[other] для вас
    }
trigger-start = в начале партии
trigger-enter = при входе в здание
trigger-find = когда вы находите в здании предмет
trigger-fight = в начале боя
trigger-kill = { $of ->
        [weapon] после убийства этим оружием
        [enemy] когда такого врага убивают
        [rule] после любого убийства
       *[other] когда вы убиваете врага
    }
trigger-miss = { $of ->
        [weapon] после промаха этим оружием
        [enemy] после промаха по такому врагу
        [rule] после любого промаха
       *[other] после вашего промаха
    }
trigger-hurt = когда враг ранит вас
trigger-clear = после победы в бою
trigger-use = потратьте между боями
ability-once = раз за здание

## Условия

condition-measure = если { $measure ->
        [lives] жизней
        [companions] спутников
        [enemies] врагов
       *[die] на кубике
    } не { $floor ->
        [1] меньше
       *[0] больше
    } { $limit }
condition-face = если на кубике { $limit }
if-or-unless = { $negated ->
        [1] кроме случая, когда
       *[0] если
    }
condition-afar = { if-or-unless } это выстрел издалека
condition-unarmed = { if-or-unless } это удар кулаком
condition-with-gun = { if-or-unless } это выстрел
condition-vs = { if-or-unless } враг — { NAME($thing) }
condition-in = { if-or-unless } здание — { NAME($thing) }
condition-has = { if-or-unless } у вас есть { NAME($thing) }

## Эффекты

effect-attack = { $signed } к атаке
effect-bag = { $signed } к числу мест в рюкзаке
effect-heal = вы получаете { $amount ->
        [one] { $amount } жизнь
        [few] { $amount } жизни
       *[many] { $amount } жизней
    }
effect-wound = вы теряете { $amount ->
        [one] { $amount } жизнь
        [few] { $amount } жизни
       *[many] { $amount } жизней
    }
effect-recruit = к вам присоединяется выживший
effect-slay = { $amount ->
        [one] гибнет { $amount } враг
        [few] гибнут { $amount } врага
       *[many] гибнут { $amount } врагов
    }
effect-lure = { $amount ->
        [one] приходит ещё { $amount } враг
        [few] приходят ещё { $amount } врага
       *[many] приходят ещё { $amount } врагов
    }
effect-discard = этот предмет пропадает
effect-find = вы находите { NAME($item, form: "acc") }
effect-lose = вы теряете { NAME($item, form: "acc") }
test-roll = бросьте кубик
test-passed = На { $needs ->
        [6] шестёрке
       *[other] { $needs } и больше
    } { $effects }
test-failed = На { $below ->
        [1] единице
       *[other] { $below } и меньше
    } { $effects }

about-toughness = Чтобы убить, нужно набрать на { $by } { $up ->
        [1] больше, но шестёрка убивает всегда.
       *[0] меньше.
    }
about-enemy = Отнимает { bite-cost } за промах вблизи и если за раунд не было атаки.
about-armour = Когда враг вас ранит, бросьте кубик: { $armour ->
        [6] шестёрка
       *[other] { $armour } и больше
    } отводит одну рану, а единица ломает броню. Действует только лучшая броня.
kit-lives = жизней на { $count } { $up ->
        [1] больше
       *[0] меньше
    }, чем у других
table-enemies = Враги
    .name = Враг
    .hint = Как сражается
table-traps = Ловушки
    .name = Ловушка
    .hint = Что делает

## В игре

bite-cost = { $bite ->
        [1] одну жизнь
        [one] { $bite } жизнь
        [few] { $bite } жизни
       *[many] { $bite } жизней
    }
lost-lives = { $lost ->
        [one] { $lost } жизнь
        [few] { $lost } жизни
       *[many] { $lost } жизней
    }
aid-note = { $aid ->
        [0] {""}
       *[other] , и { $aided } за способности
    }
rules-note = { $rules ->
        [none] {""}
       *[other] {" "}{ $rules }
    }
prompt-roll-test = Бросьте кубик за «{ NAME($thing, form: "acc") }»: нужно { $needs } или больше.
    .rule = buildings
prompt-roll-armour = Бросьте кубик за { NAME($item, form: "acc") }: { $needs } или больше отводит рану.
    .rule = fights
prompt-roll-count = Бросьте { $dice ->
        [1] кубик
       *[other] два кубика
    }: сколько их?
    .rule = buildings
event-crowd = { $roll }: здесь { $dice } { NAME($foe, form: "several") }.
    .rule = buildings
event-trap = { $roll }: ловушка — { NAME($thing) }. { $rules }
    .rule = buildings
event-ability = Срабатывает «{ CAPITAL(NAME($thing)) }».
event-endless = «{ CAPITAL(NAME($thing)) }»: уже { $times } срабатываний, и до следующего здания их больше не будет.
event-passed = { $roll } против { $needs }: успех.
event-failed = { $roll } против { $needs }: неудача.
event-healed = +{ $healed ->
        [one] { $healed } жизнь
        [few] { $healed } жизни
       *[many] { $healed } жизней
    }.
event-wounded = −{ $wound ->
        [one] { $wound } жизнь
        [few] { $wound } жизни
       *[many] { $wound } жизней
    }.
event-gained = Вы находите { NAME($item, form: "acc") }.
event-lost = Вы теряете { NAME($item, form: "acc") }.
event-recruited = К вам присоединяется выживший.
event-lured = На подходе ещё { $count ->
        [one] { $count } { NAME($foe, form: "one") }
        [few] { $count } { NAME($foe, form: "few") }
       *[many] { $count } { NAME($foe, form: "several") }
    }.
event-slain = Минус { $count ->
        [one] { $count } { NAME($foe, form: "one") }
        [few] { $count } { NAME($foe, form: "few") }
       *[many] { $count } { NAME($foe, form: "several") }
    }.
event-armour = { $roll }: { NAME($item) } { $holds ->
        [1] отводит одну рану.
       *[0] { $breaks ->
            [1] ломается.
           *[0] не спасает.
        }
    }
    .rule = fights
reason-use = Польза от этого предмета сейчас больше, чем от хранения.
reason-harmful = Этот предмет приносит больше вреда, чем пользы.

## Ошибки в наборе

error-phrase-always = запись «{ $phrase }» срабатывала бы без конца: при always возможны только attack и bag, и без once. Выберите другое условие.
error-phrase-lasting = «{ $phrase }»: attack и bag действуют постоянно, им нужно always. Начните с него.
error-phrase-bag = «{ $phrase }»: размер рюкзака не может зависеть от условия. Уберите условие.
error-phrase-not-item = в записи «{ $phrase }» есть use или discard, а они бывают только у предметов. Уберите это слово.
error-phrase-die = «{ $phrase }»: кубик известен только после атаки. Начните с kill или miss либо напишите test.
error-phrase-blow = «{ $phrase }»: afar, unarmed и with-gun относятся к атаке. Начните с always, kill или miss.
error-phrase-lure = «{ $phrase }»: враги не приходят в начале партии и пока вы разбираете рюкзак. Выберите другое условие.
