# Текст сцены складывается из её условий. У каждого слова из `pack/vocabulary.py` здесь есть сообщение.

side-name = { $side ->
        [good] хорошие
        [bad] плохие
       *[each] все стороны
    }
side-losing = { $side ->
        [good] хороших
        [bad] плохих
       *[each] стороны
    }
side-playing = { $side ->
        [good] Хорошим —{" "}
        [bad] Плохим —{" "}
       *[each] {""}
    }
count-models = { $count ->
        [one] { $count } персонаж
        [few] { $count } персонажа
       *[many] { $count } персонажей
    }
count-cards = { $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[many] { $count } карт
    }

## Состав

cast-line = { $side ->
        [good] у хороших
        [bad] у плохих
       *[each] у каждой стороны
    }: { $cast }.
cast-points = репутация до { $count }
cast-fixed-points = { cast-points }
cast-cards = { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    } в руке
cast-only = { count-models } ранга «{ NAME($rank) }»
cast-fewest = персонажей не меньше { $count }
cast-most = персонажей не больше { $count }
cast-none-above = у каждого репутация не выше { $count }
cast-no-rank = { NAME($rank) } не участвует
cast-legends = можно брать легенд

## Группы

group-name = { $side ->
        [good] хорошие
        [bad] плохие
       *[each] каждая сторона
    }{ $whole ->
        [1] {""}
       *[other] {" "}— { $role ->
            [none] { $who }
           *[other] { $role }
        }
    }
group-whole = { group-name }{ $explained ->
        [0] {""}
       *[other] {" "}({ $who })
    }
group-line = { $when ->
        [two-gangs] если фракций две,{" "}
        [more-gangs] если фракций три или четыре,{" "}
       *[any] {""}
    }{ group-whole }{ $late ->
        [1] , при выходе на стол
       *[other] {""}
    }: { $where }.
group-role = { $who } { $side ->
        [good] у хороших
        [bad] у плохих
       *[each] каждой стороны
    } — это { $role }.
who-rest = { $alone ->
        [1] персонажи
       *[other] остальные персонажи
    }
who-even = { who-rest }, поровну в { $count ->
        [one] { $count } группе
        [few] { $count } группах
       *[many] { $count } группах
    }
who-any-even = { who-rest }, в любом числе равных групп
who-rank = { NAME($rank) }
who-pistol-dude = боец с пистолетом
who-best = { $count ->
        [1] лучший из оставшихся
       *[other] { $count } лучших
    }
who-one-in = каждый { $count }-й персонаж
who-smaller = от двух персонажей до половины
who-last-third = последняя треть, но не меньше двоих
who-all-but = все, кроме персонажей с общей репутацией { $count }

place-what = { $what ->
        [own-end] своего края стола
        [other-end] противоположного края стола
        [road] выезда из города
        [far-end] края, противоположного выезду
        [centre] центра стола
        [edge] края стола
        [wall] здания или забора
        [occupied] занятого врагом здания
        [enemy] врага
        [every-enemy] каждого врага
        [group] своей группы
        [whole-group] каждого в своей группе
        [other-groups] других групп
        [another-group] другой группы
        [building] { NAME($thing, form: "gen") }
        [door] двери { NAME($thing, form: "gen") }
       *[role] группы «{ $thing }»
    }
where-first = первый { $rule }
where-anywhere = в любом месте
where-within = не дальше { $most } см от { place-what }
where-beyond = не ближе { $least } см от { place-what }
where-over = дальше { $least } см от { place-what }
where-between = в { $least }–{ $most } см от { place-what }
where-own-half = на своей половине
where-open = на открытой местности
where-half-open = хотя бы половина на открытой местности и не ближе 5 см к своим
where-chain = все, кроме одного, на земле цепочкой со звеньями до 10 см
where-indoors = на первом этаже
where-one-building = на первом этаже одного здания
where-empty-building = в здании, где нет врагов
where-inside = внутри { NAME($thing, form: "gen") }
where-back-room = { $thing ->
        [jail] в тюремной камере
       *[other] в задней комнате { NAME($thing, form: "gen") }
    }
where-facing = посреди улицы, лицом к лицу в { $least } см друг от друга
where-ride = можно верхом

enters-held = { group-name }: до освобождения ни ходить, ни быть целью нельзя. Освобождает свой персонаж в пределах 5 см, за одно действие.
enters-waits-for-turn = { group-name }: до хода { $number } ни ходить, ни быть целью нельзя.
enters-waits-for-loss = { group-name }: до хода после первой потери своей фракции ни ходить, ни быть целью нельзя.
enters-hidden = { group-name }: выйти из укрытия можно в начале любого хода, начиная с хода { $number }.
enters-arrives = { group-name }: выход на стол в начале хода { $number }.
enters-called = { group-name }: выход на стол в конце хода, если сбросить валета, даму, короля или туза, а после хода { $number } — и без карты.

## Правила

rule-gangs = Играть могут до { $count } фракций.
rule-duel = Набирайте карты до 21. У кого больше, тот стреляет первым и прибавляет разницу к выстрелу. Против перебора выстрел получает +4, а ровно 21 добавляет +2.
    .goal = Сразите соперника или получите за шесть раундов меньше маркеров урона.
rule-half-decks = В каждой колоде одна масть и джокер.
rule-central = { NAME($thing) } стоит не дальше { $most } см от центра.
rule-new-town = Город можно построить заново.
rule-herd = По согласию на улице стоят шесть коров, в 30–45 см от центра.
rule-lowest-card = Каждый персонаж тянет карту, равные перетягивают. Ставят начиная с младшей, а карты замешивают обратно.
rule-higher-first = Первой расставляется сторона с большей репутацией. При равенстве бросают жребий.
rule-by-turns = Самая многочисленная фракция ставит лишних персонажей и ещё одного, дальше ставят по очереди. При равенстве бросают жребий.
rule-drunk = { side-name } пьяны до первой потери: у них по два действия, и при равных картах они ходят последними.
rule-may-be-drunk = По согласию { rule-drunk }
rule-one-shot = В первый ход действует только { $role } каждой стороны и стреляет один раз. Ни играть карты, ни вмешиваться нельзя.
rule-surprise = В первый ход { side-name } раздают своим персонажам только { count-cards }. Остальные удивлены: ходят последними и не могут вмешиваться.
rule-aces = В первый ход { side-name } не тянут карт очерёдности и ходят как тузы.
rule-bosses-first = В первом ходу раньше всех действуют боссы, начиная с босса хороших.
rule-late-cards = В начале { $number }-го хода { side-name } берут { count-cards }.
rule-draws-two = Пока врагов больше одного, { $role } тянет две карты очерёдности и оставляет одну.
rule-road = { side-name } назначают выездом из города конец улицы не ближе { $least } см от { NAME($thing, form: "gen") }.
rule-own-road = Выезд из города — тот конец улицы, где начинают { side-name }.
rule-leave = { side-name } могут уходить со стола через выезд.
rule-role-leaves = { $role } может уйти со стола через выезд.
rule-loot = Добыча лежит внутри { NAME($thing, form: "gen") }. Персонаж { side-losing } в пределах 5 см берёт её за одно действие, а выйдя из игры, роняет.

## Концовки. `.goal` — краткая форма для верха экрана.

ending-wipe-out = Сторона, у которой никого не осталось, проигрывает.
    .goal = Перебейте или прогоните всех противников.
ending-big-nerve = Потеряв половину персонажей, { $side ->
        [good] фракция хороших
        [bad] фракция плохих
       *[each] фракция
    } в конце каждого хода проходит Большое испытание духа. Провал — это поражение.
ending-last-runs = Последний персонаж { side-losing } в конце каждого хода испытывает дух и при провале бежит.
    .goal = { $side ->
        [good] Плохим — одолеть всех или обратить последнего в бегство. Хорошим — успеть раньше.
       *[bad] Хорошим — одолеть всех или обратить последнего в бегство. Плохим — успеть раньше.
    }
side-loses = { $side ->
        [good] Хорошие проигрывают
        [bad] Плохие проигрывают
       *[each] Сторона проигрывает
    }
ending-losses = { side-loses }, потеряв { $count ->
        [one] { $count } персонажа
        [few] { $count } персонажей
       *[many] { $count } персонажей
    }.
    .goal = { $side ->
        [good] Плохим — вывести из игры
        [bad] Хорошим — вывести из игры
       *[each] Выведите из игры
    } { $count ->
        [one] { $count } противника
        [few] { $count } противников
       *[many] { $count } противников
    }.
ending-half-lost = { side-loses }, потеряв половину персонажей.
    .goal = { $side ->
        [good] Плохим — вывести из игры
        [bad] Хорошим — вывести из игры
       *[each] Выведите из игры
    } половину противников.
ending-key-out = { side-loses }, если из игры выйдет { $role }.
ending-escape = { side-name } побеждают, когда через выезд уйдёт { $role }.
    .goal = Цель { side-losing }: { $role } уходит через выезд из города.
ending-get-away = { side-name } побеждают, выведя через выезд { $count ->
        [one] { $count } персонажа
        [few] { $count } персонажей
       *[many] { $count } персонажей
    }.
    .goal = { side-playing }вывести из города { $count ->
        [one] { $count } персонажа
        [few] { $count } персонажей
       *[many] { $count } персонажей
    }.
ending-carry = { side-name } побеждают, вынеся добычу через выезд.
    .goal = { side-playing }взять добычу и вынести её из города.
ending-reach-building = { side-name } побеждают, когда внутри { NAME($thing, form: "gen") } у них { count-models }.
    .goal = { side-playing }провести { $count ->
        [one] { $count } персонажа
        [few] { $count } персонажей
       *[many] { $count } персонажей
    } в { NAME($thing, form: "acc") }.
ending-reach-end = { side-name } побеждают, когда не дальше 10 см от противоположного края стола у них { count-models }.
    .goal = { side-playing }провести { $count ->
        [one] { $count } персонажа
        [few] { $count } персонажей
       *[many] { $count } персонажей
    } к другому краю стола.
ending-hold = { side-name } побеждают, удержав { NAME($thing, form: "acc") } { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    } подряд: в конце хода внутри есть их персонаж и нет врагов.
    .goal = { side-playing }удержать { NAME($thing, form: "acc") } { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    } подряд.
ending-last = { side-name } побеждают в конце хода { $number }.
    .goal = { side-playing }продержаться { $number ->
        [one] { $number } ход
        [few] { $number } хода
       *[many] { $number } ходов
    }.
deck-runs-out = Если колода { $side ->
        [good] хороших
        [bad] плохих
       *[each] любой стороны
    } кончится{ $count ->
        [1] {""}
        [2] {" "}дважды
       *[other] {" "}в { $count }-й раз
    }
ending-deck-draw = { deck-runs-out }, будет ничья.
ending-deck-losses = { deck-runs-out }, сцена окончена: побеждает тот, у кого меньше потерь, а затем — меньше маркеров урона.
    .goal = Потеряйте меньше персонажей, а при равенстве получите меньше маркеров урона.
ending-deck-reputation = { deck-runs-out }, исход решает выбитая репутация.
ending-by-points = По уговору побеждает фракция, выбившая больше репутации, кто бы ни остался на столе.

## Что переходит в следующие сцены

carry-card = { $previous ->
        [1] Победитель каждой сцены начинает следующую
       *[other] Победитель первой сцены начинает остальные
    }, имея на { count-cards } больше.
carry-more-points = В сцене { $number } у победителя предыдущей репутация выше на { $count }.
carry-fewer-points = Если у стороны выбыл { $role }, в сцене { $number } её репутация ниже на { $count }.
carry-no-rank = Если у стороны выбыл { $role }, в сцене { $number } её { NAME($rank) } не участвует.
carried-card = Следующую сцену { NAME($gang) } начнут, имея на { count-cards } больше.
carried-more-points = { NAME($gang) } собирают состав с репутацией до { $points }, а не до { $usual }.
carried-fewer-points = { $role } выбыл, и { NAME($gang) } собирают состав с репутацией до { $points }, а не до { $usual }.
carried-no-rank = { $role } выбыл, и в следующей сцене { NAME($gang) } не получат персонажа ранга «{ NAME($rank) }».

## Памятка для настоящего стола

set-up-town = Постройте город с улицей вдоль длинной стороны стола. { $gangs ->
        [2] Одна сторона строит, другая выбирает свой конец улицы.
       *[other] Строит одна фракция, затем все по очереди выбирают свой край стола, она последней.
    }
set-up-same-town = Оставьте тот же город и уберите со стола персонажей и маркеры.
set-up-buildings = В городе должны быть: { $names }.
set-up-deck = { $kind ->
        [duel] Каждая сторона тасует одну масть без джокера (карт: { $size }) и выкладывает ряд из шести закрытых карт.
        [half] Каждая сторона тасует свою колоду: одна масть и джокер (карт: { $size }).
       *[full] Каждая сторона тасует свою колоду: одна масть, джокер и ещё по карте от 2 до 10 (карт: { $size }).
    }
set-up-hand = { NAME($gang) } берут в руку { $cards ->
        [one] { $cards } карту
        [few] { $cards } карты
       *[many] { $cards } карт
    }{ $extra ->
        [0] {""}
       *[other] , считая выигранное
    }.
