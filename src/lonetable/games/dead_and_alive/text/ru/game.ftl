game = { NAME("title") }
    .blurb = { NAME("story") }
    .credit = «Dead & Alive» — сольная игра формата «распечатай и играй». Мы знаем её по русскому пересказу, где автор не назван. Игра принадлежит её создателю, а эта версия неофициальная.

# Companions go by these, in order of joining.
companion-letters = АБВГДЕЖИКЛМНПРСТУФХЦЧШЭЮЯ

summary = { NAME($character) }, { $lives ->
        [one] { $lives } жизнь
        [few] { $lives } жизни
       *[many] { $lives } жизней
    }, { $buildings ->
        [0] начало пути
        [one] позади { $buildings } здание
        [few] позади { $buildings } здания
       *[many] позади { $buildings } зданий
    }
summary-over = { $ending }: { NAME($character) }, позади { $buildings ->
        [one] { $buildings } здание
        [few] { $buildings } здания
       *[many] { $buildings } зданий
    }

## Домашние правила

option-character = Персонаж
    .help = От персонажа зависит, с чем вы начинаете.
option-lives = Жизни
    .help = Сколько жизней у вас в начале.
option-size = Размер города
    .help = Сколько зданий вдоль каждой стороны.
option-bag = Рюкзак
    .help = Сколько предметов можно нести.
option-kill_on = Порог убийства
    .help = Сколько нужно набрать, чтобы убить врага вблизи или издалека.
option-survivors = Выжившие
    .help = Если выключить, здание с выжившим окажется пустым.
option-molotovs = Коктейли Молотова
    .help = Если выключить, поджигать здания нельзя.
option-life_cap = Предел жизней
    .help = Лечение не поднимает жизни выше начальных.
option-safe_exit = Безопасный выход
    .help = За последнее здание кубики не бросают.
option-afar_is_safe = Издалека безопасно
    .help = В раунде, когда вы стреляли издалека, вас не ранят.
option-loud_guns = Громкие выстрелы
    .help = { $themed ->
        [1] Шумит любое огнестрельное оружие.
       *[0] Шумит любое огнестрельное оружие, а не только пистолет.
    }
option-scouting = Разведка
    .help = Наше правило: видно, что за здание впереди, ещё до входа.
choice-scouting-off = нет
choice-scouting-near = соседние здания
choice-scouting-all = весь город
option-flee = Бегство
    .help = Наше правило: из боя можно сбежать, бросив вещь. Но не в последнем здании.

preset-scout = Разведчик
    .hint = Пройдите город мертвецов. Здесь можно разведать путь и сбежать.
preset-starter = Первая ночь
    .hint = Город поменьше, жизней побольше, враги послабее.
preset-as-written = Как в правилах
    .hint = Весь город и десять жизней. Выбираются немногие.

## Вопросы

prompt-explore = Куда дальше? Выберите здание.
    .tip = { $lesson ->
        [load] У вас есть чем зарядить оружие. Сделайте это, прежде чем идти дальше: в бою заряжать нельзя.
        [scout] Выход — в левом верхнем углу. На здании написано, как часто в нём враги и сколько их обычно. Берегите пару вещей для бегства.
        [skate] Вы можете ходить и по диагонали, но лишь несколько раз за партию. Так путь выходит короче.
       *[goal] Выход — в левом верхнем углу города. Что ждёт в здании, решают кубики, а дважды в него не войти.
    }
    .rule = city
prompt-overfull = В рюкзаке только { $bag ->
        [one] { $bag } место
        [few] { $bag } места
       *[many] { $bag } мест
    }. Используйте, отдайте или выбросьте лишнее.
    .tip = С переполненным рюкзаком идти нельзя, а выброшенное уже не подобрать.
    .rule = bag
prompt-attack = Перед вами { $zombies ->
        [one] { $zombies } { NAME($foe, form: "one") }
        [few] { $zombies } { NAME($foe, form: "few") }
       *[many] { $zombies } { NAME($foe, form: "several") }
    }. { $who ->
        [0] Чем атакуете?
       *[other] Чем атакует спутник { $companion }?
    }
    .tip = { attack-tip }
    .rule = fights
prompt-roll-building = Бросьте два кубика: какое здание?
    .rule = buildings
prompt-roll-contents = Бросьте два кубика: что внутри?
    .rule = buildings
prompt-roll-attack = Бросьте кубик { $who ->
        [0] на атаку
       *[other] за спутника { $companion }
    }: { $needs ->
        [6] нужна шестёрка.
       *[other] нужно { $needs } или больше.
    }
    .rule = fights
prompt-roll-noise = Бросьте кубик на шум: на единице придёт ещё один { NAME($foe, form: "noun") }.
    .rule = noise
prompt-roll-fire = { $own ->
        [1] Бросьте кубик за своё здание: на единице вы сгорите.
       *[other] Бросьте кубик за соседнее здание: на единице оно загорится.
    }
    .rule = fire

## Действия

offer-move = Идти на { NAME($subject) }
    .hint = { $safe ->
        [1] Там кубики бросать не нужно.
       *[other] Два броска покажут, что там.
    }
    .rule = city
offer-burn = Бросить коктейль на { NAME($subject) }
    .hint = Здание выгорит дотла, но огонь может перекинуться.
    .rule = fire
offer-attack = { $gun ->
        [pistol] Стрелять в упор из пистолета
        [rifle] Стрелять в упор из винтовки
        [shotgun] Стрелять в упор из дробовика
        [m16] Стрелять в упор из М-16
        [none] Бить { NAME($weapon, form: "ins") }
       *[other] Стрелять в упор ({ NAME($weapon) })
    }
    .hint = { $needs ->
        [6] Нужна шестёрка
       *[other] Нужно { $needs } или больше
    }. Промах отнимает { bite-cost }.{ noisy-note }
    .rule = fights
offer-shoot = { $gun ->
        [pistol] Стрелять издалека из пистолета
        [rifle] Стрелять издалека из винтовки
        [shotgun] Стрелять издалека из дробовика
        [m16] Стрелять издалека из М-16
       *[other] Стрелять издалека ({ NAME($weapon) })
    }
    .hint = { $needs ->
        [6] Нужна шестёрка
       *[other] Нужно { $needs } или больше
    }. Промах жизней не отнимает.{ noisy-note }
    .rule = guns
# Набор, который переименовал еду, мог сделать из неё что угодно.
food-verb = { $renamed ->
        [1] Использовать
       *[other] Съесть
    }
food-verb-told = { $renamed ->
        [1] используете
       *[other] съедаете
    }
offer-use = { $who ->
        [0] { $item ->
            [fruit] { food-verb }
            [fruits] { food-verb }
           *[other] Использовать
        } { NAME($item, form: "acc") }
       *[other] Потратить { NAME($item, form: "acc") } на спутника { $companion }
    }
    .hint = { $healed ->
        [0] Сейчас это ничего не даст.
        [one] Прибавит { $healed } жизнь.
        [few] Прибавит { $healed } жизни.
       *[many] Прибавит { $healed } жизней.
    }
    .rule = bag
offer-load = { $supply ->
        [fuel] Заправить
       *[other] Зарядить
    } { NAME($weapon, form: "acc") }{ $who ->
        [0] {""}
       *[other] {" "}спутника { $companion }
    }
    .hint = Вы потратите { NAME($supply, form: "acc") }.
    .rule = guns
offer-give = Отдать { NAME($item, form: "acc") } спутнику { $companion }
    .hint = Оружие спутника не занимает места в рюкзаке.
    .rule = companions
offer-take = Забрать { NAME($weapon, form: "acc") } у спутника { $companion }
    .rule = companions
offer-drop = Выбросить { NAME($item, form: "acc") }
    .hint = Подобрать обратно не получится.
    .rule = bag

warning-own-fire = Гореть будет прямо за стеной. Если огонь перекинется на ваше здание, вы погибнете, а шанс на это — не меньше одного из шести.
warning-walled-off = Оттуда к выходу не пройти: путь перекроют здания, где вы уже были. Победить будет нельзя.

## Дневник

event-start = { $themed ->
        [1] { NAME("story") } Вы — { NAME($character) }.
       *[0] Темнеет. Вы — { NAME($character) }. Чтобы спастись, надо пройти весь мёртвый город.
    }
event-moved = Вы идёте на { NAME($direction) }.
event-building = { $roll }: это { NAME($building) }.
    .rule = buildings
event-ruins = Здесь одно пепелище. Вы проходите насквозь.
    .rule = fire
event-found = { $roll }: вы находите { NAME($item, form: "acc") }.
    .tip = { $item_kind ->
        [healing] Еда и лекарства прибавляют жизни. Не откладывайте: в бою лечиться нельзя.
        [fuel] Топливом заправляют оружие или выжигают соседнее здание. Осторожно: огонь может дойти и до вас.
        [supply] Патроны и топливо пригодятся, когда оружие опустеет. Заряжают его только между боями.
       *[other] Оружие прибавляет к броску свой бонус. В бою его выбирают перед каждой атакой.
    }
    .rule = bag
event-zombies = { $roll }: к вам { $count ->
        [one] оборачивается
       *[other] оборачиваются
    } { $count ->
        [one] { $count } { NAME($foe, form: "one") }
        [few] { $count } { NAME($foe, form: "few") }
       *[many] { $count } { NAME($foe, form: "several") }
    }.{ rules-note }
    .rule = fights
event-survivor = { $roll }: здесь есть кто-то живой. Теперь вы идёте вместе.
    .tip = Спутник атакует после вас в каждом раунде. Отдайте ему запасное оружие.
    .rule = companions
event-nothing = { $roll }: никого и ничего.
event-used = { $who ->
        [0] Вы { $item ->
            [fruit] { food-verb-told }
            [fruits] { food-verb-told }
           *[other] используете
        } { NAME($item, form: "acc") }
       *[other] Вы тратите { NAME($item, form: "acc") } на спутника { $companion }
    }{ $healed ->
        [0] { $is_usable ->
            [1] {"."}
           *[0] : без толку.
        }
        [one] : +{ $healed } жизнь.
        [few] : +{ $healed } жизни.
       *[many] : +{ $healed } жизней.
    }
event-loaded = Вы { $supply ->
        [fuel] заправляете
       *[other] заряжаете
    } { NAME($weapon, form: "acc") }{ $who ->
        [0] {"."}
       *[other] {" "}спутника { $companion }.
    }
event-gave = Вы отдаёте { NAME($weapon, form: "acc") } спутнику { $companion }.
event-took = Вы забираете { NAME($weapon, form: "acc") } у спутника { $companion }.
event-dropped = Вы выбрасываете { NAME($item, form: "acc") }.

attack-sum = { $who ->
        [0] {""}
       *[other] Спутник { $companion }:{" "}
    }{ $how ->
        [shoot] { $roll } (выстрел издалека)
       *[attack] { $bonus ->
            [0] { $roll } ({ NAME($weapon) })
           *[other] { $roll } + { $bonus } ({ NAME($weapon) }) = { $total }
        }
    }{ aid-note }
attack-tip = { CAPITAL(NAME($foe, form: "noun")) } убит, если кубик с бонусом оружия даёт { $kill_on } и больше. Вы теряете { $bite ->
        [1] жизнь
       *[other] { bite-cost }
    } за промах вблизи и за каждого { NAME($foe, form: "gen") }, которого не атаковали.
weapon-tip = { $item_kind ->
        [gun] Стрелять можно в упор, с бонусом, или издалека: тогда бонуса нет, но нет и раны за промах.
       *[other] { attack-tip }
    }
event-killed = { attack-sum }: { NAME($foe, form: "noun") } убит.
    .tip = { weapon-tip }
    .rule = fights
event-missed = { attack-sum }: { $roll ->
        [1] на единице всегда промах
       *[other] промах
    }{ $wound ->
        [0] {"."}
       *[other] , −{ $wound ->
            [one] { $wound } жизнь
            [few] { $wound } жизни
           *[many] { $wound } жизней
        }.
    }
    .tip = { weapon-tip }
    .rule = fights
event-broke = { NAME($weapon) } { GENDER($weapon) ->
        [f] сломалась
        [n] сломалось
       *[m] сломался
    }.
    .tip = Единица на кубике насовсем ломает оружие ближнего боя.
    .rule = fights
event-emptied = { NAME($weapon) } { GENDER($weapon) ->
        [f] осталась
        [n] осталось
       *[m] остался
    } без { $supply ->
        [fuel] топлива
        [ammo] патронов
       *[other] заряда
    }.
    .tip = Пустое оружие бесполезно, пока вы не зарядите или не заправите его между боями.
    .rule = guns
event-turned = Спутник { $companion } { $themed ->
        [1] погибает, и появляется ещё один { NAME($foe, form: "noun") }.
       *[0] падает замертво и встаёт: теперь это { NAME($foe, form: "noun") }.
    }
    .tip = Спутник, потерявший все жизни, { $themed ->
        [1] гибнет, а в следующем раунде одним врагом больше.
       *[0] со следующего раунда сражается за мертвецов.
    }
    .rule = companions
noise-tip = После атаки шумным оружием бросают ещё один кубик: на единице приходит новый { NAME($foe, form: "noun") }.
event-noise = { $roll }: на шум приходит ещё один { NAME($foe, form: "noun") }.
    .tip = { noise-tip }
    .rule = noise
event-quiet = { $roll }: шума никто не услышал.
    .tip = { noise-tip }
    .rule = noise
event-mauled = { $count ->
        [1] Вас ранит другой { NAME($foe, form: "noun") }
       *[other] Вас ранят остальные { NAME($foe, form: "plural") }
    }: −{ lost-lives }.
    .tip = { attack-tip }
    .rule = fights
event-cleared = В здании снова тихо.
event-molotov = Бутылка летит на { NAME($direction) }, и здание вспыхивает.
    .tip = Каждое здание рядом с горящим загорается на единице. Через сгоревшее можно пройти спокойно.
    .rule = fire
event-caught = { $roll }: огонь перекидывается на { NAME($direction) }.
    .rule = fire
event-spared = { $roll }: на { NAME($direction) } огонь не идёт.
    .rule = fire
event-fire-out = Пожар стихает.

## Исходы

outcome-escaped = Вы выбрались из города
    .text = За последней улицей начинается шоссе, а у вас в запасе ещё { $lives ->
        [one] { $lives } жизнь
        [few] { $lives } жизни
       *[many] { $lives } жизней
    }.
outcome-killed = { $themed ->
        [1] Враги вас одолели
       *[0] Мертвецы вас одолели
    }
    .text = Вы потеряли последнюю жизнь { $left ->
        [0] в самом последнем здании
        [one] за { $left } здание до выхода
        [few] за { $left } здания до выхода
       *[many] за { $left } зданий до выхода
    }.
outcome-burnt = Вас погубил свой же огонь
    .text = Пламя перекинулось на здание, из которого вы бросали бутылку.
outcome-trapped = Идти больше некуда
    .text = Вы уже побывали во всех зданиях вокруг, а возвращаться нельзя.

## Пояснения

noisy-note = { $noisy ->
        [1] {" "}Шумит.
       *[other] {""}
    }
supply-ends = { $supply ->
        [fuel] кончается топливо
        [ammo] кончаются патроны
       *[other] кончается заряд
    }
about-fists = Бонуса нет, зато не ломаются. На кубике нужно не меньше { $kill_on }.
    .rule = fights
about-hand-weapon = +{ $bonus } к атаке. На единице ломается.
    .rule = fights
about-gun = +{ $bonus } к атаке или выстрел издалека, без бонуса и без раны за промах. На единице { supply-ends }.{ noisy-note }
    .rule = guns
about-engine = +{ $bonus } к атаке. На единице { supply-ends }.{ noisy-note }
    .rule = guns
about-empty = Толку не будет, пока не найдёте { NAME($supply, form: "acc") }.
    .rule = guns
about-healing = Прибавляет { $heals ->
        [one] { $heals } жизнь
        [few] { $heals } жизни
       *[many] { $heals } жизней
    } между боями.
    .rule = bag
about-fuel = { $themed ->
        [1] Хватит на один коктейль Молотова или на заправку оружия.
       *[0] Хватит, чтобы заправить бензопилу или сделать один коктейль Молотова.
    }
    .rule = fire
about-supply = { $themed ->
        [1] Хватит, чтобы один раз зарядить подходящее оружие.
       *[0] Хватит, чтобы один раз зарядить любое огнестрельное оружие.
    }
    .rule = guns
about-building = { CAPITAL(NAME($foe, form: "plural")) } встречаются здесь в { $percent }% случаев, самое большее — { $most } разом.
    .rule = buildings
about-character = { $kit }
    .rule = characters
about-start = Отсюда вы вышли. Вернуться сюда нельзя.
    .rule = city
about-burnt = Пусто и безопасно: кубики здесь не бросают.
    .rule = fire
about-exit = Уцелейте в этом здании — и вы победили.
    .rule = city
about-lives = На нуле вы погибаете. Еда и лекарства прибавляют жизни между боями.
    .rule = fights
about-bag = Вмещает { $bag ->
        [one] { $bag } предмет
        [few] { $bag } предмета
       *[many] { $bag } предметов
    }, считая оружие.
    .rule = bag
about-diagonals = { $themed ->
        [1] Сколько раз вы ещё можете срезать угол.
       *[0] Сколько раз скейтбордист ещё может срезать угол.
    }
    .rule = characters
about-zombie = Ранит того, кто промахнётся по нему вблизи. Если за раунд его никто не атаковал, ранит вас.
    .rule = fights
about-companion = Атакует после вас. Потеряв все жизни, { $themed ->
        [1] гибнет, и приходит ещё один { NAME($foe, form: "noun") }.
       *[0] превращается в { NAME($foe, form: "gen") }.
    }
    .rule = companions
about-kills = Сколько { NAME($foe, form: "many") } убил ваш отряд.
    .rule = fights

kit-nothing = голые руки
kit-diagonals = { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    } по диагонали
line-healing = { $name }, +{ $heals ->
        [one] { $heals } жизнь
        [few] { $heals } жизни
       *[many] { $heals } жизней
    }
line-zombies = { $count ->
        [one] { $count } { NAME($foe, form: "one") }
        [few] { $count } { NAME($foe, form: "few") }
       *[many] { $count } { NAME($foe, form: "several") }
    }
line-crowd = { $dice } { NAME($foe, form: "several") }

error-pack-reserved = слово «{ $value }» занято самими правилами. Выберите другой идентификатор.
