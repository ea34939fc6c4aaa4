game = Рука Мертвеца
    .blurb = От двух до четырёх фракций, пыльная улица и рулетка. Одна перестрелка или целый сюжет из трёх сцен.
    .credit = По мотивам игры с миниатюрами Dead Man's Hand от Great Escape Games. Карты, легенды и города здесь наши собственные, а эта версия неофициальная.

summary = { $title }: { $others } и { $last }, ход { $round }

## Параметры

option-good = Хорошие парни
    .help = Фракция первого игрока.
option-bad = Плохие парни
    .help = Фракция второго игрока.
option-factions = Фракции
    .help = Любые две, три или четыре фракции, по одной на игрока, вместо хороших и плохих. Больше двух бывает только в одиночной перестрелке.
option-scene = Сцена
    .help = Одна отдельная сцена. Если не выбрано ни сцены, ни сюжета, играется перестрелка.
option-story = Сюжет
    .help = Несколько сцен в одном городе как одна партия.
option-setup = Подготовка
    .help = Кто выбирает город, состав и места персонажей.
choice-setup-manual = Игроки сами
    .hint = Выберите город, соберите фракцию и расставьте её.
choice-setup-quick = Быстрая
    .hint = Готовые фракции, уже расставленные.
option-town = Город
    .help = Задаёт город заранее. Иначе его выбирает одна из сторон.
choice-town-new = Новый город
option-points = Репутация
    .help = Предел для каждой фракции вместо обычных 21 или 15. В малых сценах он остаётся своим.
option-edge = Фора плохих
    .help = Наше правило: на столько больше или меньше репутации у второй фракции. В малых сценах состав не меняется.
option-victory = Победа
    .help = Кто выигрывает перестрелку, когда осталась одна фракция.
choice-victory-last = Кто остался
choice-victory-points = По выбитой репутации
option-bonus = Дополнительная карта
    .help = Кто получает дополнительную карту в следующих сценах сюжета.
choice-bonus-first = Победитель первой сцены
choice-bonus-previous = Победитель прошлой сцены
option-drunk = Пьяные и довольные
    .help = В сценах «Побега» плохие парни начинают пьяными.
option-herd = Стадо
    .help = В уличной стычке на дороге стоит стадо из шести голов.
option-joker_first = Джокер первый
    .help = Джокер ходит раньше туза, а не последним. В описаниях игры встречается и так и так.
option-reshuffle = Тасовать каждый ход
    .help = В конце хода сброс возвращается в колоду, если сцена не ведёт счёт картам. В описаниях игры встречается и так и так.
option-solid_obstacles = Непроходимые препятствия
    .help = Через низкие препятствия не перелезают, а любой забор даёт укрытие.
option-old_scenes = Сцены версии 0.1
    .help = Прежние «Вызволение», «Расплата», «Засада» и «Развязка». Они сохраняются в партиях, начатых в той версии.
option-turn_limit = Предел ходов
    .help = После стольких ходов исход решает выбитая репутация.
option-good_gang = Состав хороших парней
    .help = Список персонажей вместо выбора в начале партии.
    .values = список вида "boss dude dude:shotgun"
option-bad_gang = Состав плохих парней
    .help = Список персонажей вместо выбора в начале партии.
    .values = список вида "boss dude dude:shotgun"

preset-first-gunfight = Первая перестрелка
    .hint = Четверо на четверо, минут на пять. Правила — по ходу дела.
preset-quick = Ровно в полдень
    .hint = Две полные фракции уже на улице.
preset-as-written = Как в правилах
    .hint = Выберите город, соберите фракцию и расставьте её.
preset-three-gangs = Три фракции
    .hint = Каждый сам за себя, пока не останется одна.
preset-jailbreak = Побег
    .hint = Сюжет: ссора, уличная стычка и вызволение.
preset-feud = Вражда
    .hint = Сюжет: дуэль, расплата и последняя битва.
preset-stranger = Незнакомец
    .hint = Сюжет: один против троих, засада и развязка.
preset-raid = Налёт на банк
    .hint = Наш собственный сюжет: предупреждение, упрямый сейф и отход.

## Вопросы

prompt-choose-town = { NAME($gang) }: выберите город или постройте новый.
    .rule = table
prompt-choose-end = { NAME($gang) }: выберите свой { $gangs ->
        [2] конец улицы
       *[other] край стола
    }.
    .rule = table
prompt-choose-gang = { NAME($gang) }: соберите фракцию с репутацией до { $points }.
    .tip = Репутация — это цена персонажа. Для первой партии подойдёт готовый состав.
    .rule = gangs
prompt-choose-road = { NAME($gang) }: какой конец улицы будет выездом из города?
    .tip = Уйти со стола враг сможет только там, так что выбирайте путь потруднее.
    .rule = objectives
prompt-choose-smaller = { NAME($gang) }: сколько персонажей войдёт в малую группу?
    .tip = Это последние в вашем списке. Остальные составят большую группу.
    .rule = stories
prompt-choose-any-even = { NAME($gang) }: на сколько равных групп разделиться?
    .tip = Группа стоит вместе. Если групп столько же, сколько персонажей, каждый встаёт где угодно.
    .rule = stories
prompt-choose-place = { NAME($gang) }: поставьте { $acc }.
    .tip = В того, кто стоит вплотную за укрытием, труднее попасть. Пистолет бьёт на 30 см, за движение проходят 10.
    .rule = table
prompt-give-card = { NAME($gang) }: кому отдать { $card_acc }?
    .tip = Карта задаёт очередь: туз ходит первым, двойка — в конце. Эту вы отдаёте сами, остальным сдадут вслепую.
    .rule = turn
prompt-choose-preparation = { NAME($gang) }: поменять карты очерёдности?
    .tip = Со старшей картой ходят раньше, но вмешаться может лишь тот, кто ещё не ходил. Карты можно и не менять.
    .rule = turn
prompt-keep-either = Какую карту оставит { $name }?
    .rule = turn
prompt-choose-model = { NAME($gang) }: карты равны. Кто пойдёт раньше?
    .rule = turn
prompt-choose-plan = { $name } ждёт приказа.
    .tip = У персонажа три действия. Их заявляют разом, а выполняют по одному, так что враг может спутать план.
    .rule = turn
prompt-choose-move = { $name }: движение до { $cm } см.
    .tip = В персонажа труднее попасть, если он двигался в этот ход или стоит вплотную за укрытием.
    .rule = moving
prompt-choose-target = { $name }: выберите цель.
    .tip = Для попадания нужно 11 на двадцатиграннике. Помогают прицел и выстрел в упор, мешают укрытие, маркеры и движение цели.
    .rule = shooting
reply-tip = { $may_interrupt ->
        [1] Персонаж, который ещё не ходил, может вмешаться: выстрелить или уклониться от выстрела. Но тогда он пропустит свою очередь.
       *[other] Некоторые карты играют, когда враг движется или стреляет. Действий это не стоит, а в конце хода вы возьмёте карту.
    }
prompt-reply-move = { $name } движется. Ответите?
    .tip = { reply-tip }
    .rule = interruptions
prompt-reply-charge = { $name } бросается на { $other_acc }. Ответите?
    .tip = Тот, на кого бросились, всё равно теряет активацию, так что уклонение или быстрый выстрел ему ничего не стоят.
    .rule = interruptions
prompt-reply-shot = { $name } стреляет в { $other_acc }. Ответите?
    .tip = { reply-tip }
    .rule = interruptions
prompt-choose-duck = { $name }: уклонение до { $cm } см.
    .tip = Этот выстрел всё равно будет, но движение и укрытие ему помешают. Надёжнее всего скрыться из виду.
    .rule = interruptions
prompt-may-cancel = Сбросить { $card_acc } и побить их карту?
    .tip = Обе карты уйдут в сброс, и карта врага не сработает. Кто тратил карты, тот в конце хода берёт одну.
    .rule = cards
prompt-choose-relief = { NAME($gang) }: снимите маркер урона с одного персонажа.
    .tip = В конце каждого хода эта фракция снимает один маркер урона. Лучше всего — с того, кто вот-вот выбудет.
    .rule = gangs
prompt-hit-or-stand = { NAME($gang) }: у вас { $total }. Ещё карту?
    .tip = У кого больше очков, тот стреляет первым и прибавляет разницу. Остановиться можно с 12, а с перебором (больше 21) не стреляют.
    .rule = duel
prompt-may-appear = { NAME($gang) }: пора выходить спрятанному персонажу?
    .tip = Он появится там, где позволяет сцена, и будет действовать уже в этот ход.
    .rule = objectives
prompt-may-call = { NAME($gang) }: сбросить валета, даму, короля или туза, чтобы позвать подмогу?
    .tip = Подмога вступит в игру со следующего хода. Если не звать, она придёт позже, но без карты.
    .rule = objectives
prompt-intermission = Сцена окончена. Продолжайте, когда будете готовы.
    .rule = stories
prompt-roll-shot = Выстрел в { $acc }: бросьте двадцатигранник{ $needs ->
        [none] {""}
       *[other] , нужно { $needs } или больше
    }.
    .rule = shooting
prompt-roll-nerve = { $name } испытывает дух: бросьте десятигранник, нужно { $needs } или больше.
    .rule = nerve
prompt-roll-brawl = { $name } дерётся: бросьте десятигранник.
    .rule = brawls
prompt-name-card = { NAME($gang) }: { $to ->
        [model] вытяните карту и назовите её. Её получит { $name }
        [hand] возьмите карту в руку и назовите её
       *[table] вытяните карту из своей колоды и назовите её
    }.
prompt-name-lot = Бросьте жребий и назовите итог.

## Действия на выбор

ground = { $ground ->
        [indoors] в здании ({ NAME($building) })
        [roof] наверху
        [by-cover] у укрытия
       *[other] на открытой местности
    }
shot-modifiers = { $parts_count ->
        [0] Без модификаторов.
       *[other] { $why }.
    }
offer-town = { $dealt ->
        [new] Случайный город
        [same] Оставить этот город
        [yes] Город { $town }
       *[other] { NAME($town) }
    }
offer-end = { NAME($subject) }
offer-road = На { NAME($subject) }
offer-split = { $count ->
        [one] { $count } персонаж
        [few] { $count } персонажа
       *[many] { $count } персонажей
    }
offer-groups = { $count ->
        [one] { $count } группа
        [few] { $count } группы
       *[many] { $count } групп
    }
offer-gang = { $members }
    .hint = Репутация { $points }.
    .rule = gangs
offer-place = { $mounted ->
        [1] Верхом, в точке
       *[other] В точке
    } { $x }, { $y }: { ground }
offer-draw-card = { $card_name }
offer-give = Её получает { $name }
offer-swap = Обменять первую карту: { $name }
    .hint = Сторона без инициативы может сделать это раз за ход.
    .rule = turn
offer-redraw = Вторая карта: { $name }
    .hint = Оставите любую из двух.
    .rule = gangs
offer-keep = Оставить: { $card_name }
offer-trade = { $name } берёт из руки: { $card_name }
    .hint = Раз за игру. Прежняя карта уйдёт вам в руку.
    .rule = gangs
offer-activate = Сначала ходит { $name }
offer-declare = { $actions }
    .rule = turn
offer-move = { $cm } см на { NAME($heading) }, { ground }
    .rule = moving
offer-charge = Броситься на { $other_acc }
    .hint = Начнётся драка, и оба потеряют оставшиеся действия.
    .rule = brawls
offer-climb = { $up ->
        [1] Подняться
       *[other] Спуститься
    }
    .rule = moving
offer-leave = Бежать из города
    .rule = objectives
offer-mount = Сесть на лошадь
    .hint = Движение на 20 см, но только вне зданий. Ваши выстрелы получают −1, выстрелы в вас +1.
    .rule = moving
offer-dismount = Спешиться
    .rule = moving
offer-skip = Пропустить действие
offer-shoot = { $both ->
        [1] Дуплетом
       *[other] Стрелять
    } в { $other_acc }
    .hint = { shot-modifiers }
    .rule = shooting
offer-quick = Быстрый выстрел: { $name }
    .hint = { shot-modifiers } Своя активация пропадёт.
    .rule = interruptions
offer-duck = { $name } уклоняется
    .hint = Отойти до 10 см. Выстрел всё равно будет, но попасть станет труднее. { $may_keep ->
        [1] Своя активация сохранится, если пройти испытание духа.
       *[other] Своя активация пропадёт.
    }
    .rule = interruptions
offer-play = Сыграть «{ NAME($trick) }»{ $other ->
        [0] {""}
       *[other] {" "}на { $other_acc }
    }
    .hint = { $rules }
    .rule = cards
offer-cancel = Побить карту
    .hint = Вы сбросите карту «{ NAME($trick) }».
    .rule = cards
offer-relieve = Снять маркер: { $name }
offer-hit = Ещё
offer-stand = Хватит
offer-appear = Вступить в игру
offer-call = Позвать подмогу: { $card_name }
    .rule = objectives
offer-continue = К следующей сцене

## Пояснения на столе

about-move = До 10 см, верхом до 20; либо бросок в драку, лестница или седло. Каждое движение даёт −1 к выстрелам в этого персонажа.
    .rule = moving
about-aim = +1 к следующему выстрелу.
    .rule = shooting
about-shoot = Двадцатигранник: от 11 — маркер урона, от 15 — ещё и испытание духа, от 19 — наповал. Второй выстрел получает −1, третий −2.
    .rule = shooting
about-reload = Заряжает пустое оружие. Заклинившее нужно перезарядить дважды.
    .rule = shooting
about-recover = Снимает один маркер урона.
    .rule = nerve
about-free = Выпускает узника. Сначала подойдите к камере.
    .rule = objectives
about-take = Поднимает добычу. Сначала подойдите к ней на 5 см.
    .rule = objectives
about-brawl = Оба бросают десятигранник, и проигравший получает по маркеру урона за каждое очко разницы.
    .rule = brawls
name-flat = плоская крыша
name-balcony = балкон
name-stairs = лестница
name-horse = лошадь
piece-building = Сквозь стены нельзя ни пройти, ни увидеть. В дверь можно войти, в окно — только смотреть и стрелять. Кто стоит у проёма, тот в укрытии.
    .rule = table
piece-cover = Мешает пройти, но не закрывает обзор. Кто стоит позади не дальше 2 см, тот в укрытии: −1 к выстрелам врага.
    .rule = table
piece-low = Можно перелезть без штрафа, но не встать сверху. Кто стоит позади не дальше 2 см, тот в укрытии: −1 к выстрелам врага.
    .rule = table
piece-fence = Можно перелезть без штрафа, но не встать сверху. Укрытия не даёт.
    .rule = table
piece-deck = Сюда ведёт лестница. Сверху видно поверх низких преград, а парапет служит укрытием.
    .rule = table
piece-stairs = Подойдите на 2 см, и за одно движение можно подняться или спуститься.
    .rule = moving
piece-horse = Подойдите на 2 см, и за одно движение можно сесть в седло. Всадник проезжает 20 см, но только вне зданий.
    .rule = moving

## Исходы

warning-lost-free = Персонаж не успеет дойти до камеры, и действие «открыть камеру» пропадёт.
warning-lost-take = Персонаж не успеет дойти до добычи, и действие «взять добычу» пропадёт.
warning-lost-shoot = К первому выстрелу ни один враг не окажется на виду и в пределах дальности, и выстрел пропадёт.
winner = { $gang ->
        [none] Ничья
       *[other] Побеждают { NAME($gang) }
    }
the-end = Конец.
outcome-wiped-out = Не осталось никого
    .text = { outcome-wiped-out }. { $ending }
outcome-big-nerve = Дух сломлен
    .text = { $gang ->
        [none] Последние фракции потеряли половину людей, провалили испытание духа и бегут.
       *[other] { $gangs ->
            [2] { NAME($loser) } потеряли половину людей, провалили испытание духа и бегут.
           *[other] Их последние соперники провалили испытание духа и бегут.
        }
    } { $ending }
outcome-points = Всё решила репутация
    .text = { outcome-points }. { $ending }
outcome-turn-limit = Солнце садится
    .text = { outcome-turn-limit }. { $ending }
outcome-deck-out = Карты кончились
    .text = { outcome-deck-out }. { $ending }
outcome-losses = Слишком много потерь
    .text = { outcome-losses }. { $ending }
outcome-escaped = Узник сбежал
    .text = { outcome-escaped }. { $ending }
outcome-prisoner-out = Узника остановили
    .text = { outcome-prisoner-out }. { $ending }
outcome-fell = Пал тот, от кого всё зависело
    .text = { outcome-fell }. { $ending }
outcome-got-away = Им удалось уйти
    .text = { outcome-got-away }. { $ending }
outcome-carried-off = Добычу унесли
    .text = { outcome-carried-off }. { $ending }
outcome-reached = Им удалось прорваться
    .text = { outcome-reached }. { $ending }
outcome-held = Здание удержали
    .text = { outcome-held }. { $ending }
outcome-lasted = Время вышло
    .text = { outcome-lasted }. { $ending }
outcome-shot-down = Сражён пулей
    .text = { outcome-shot-down }. { $ending }
outcome-markers = Шесть раундов, и оба на ногах
    .text = { outcome-markers }. { $ending }
outcome-ran = Последний сбежал
    .text = { outcome-ran }. { $ending }
outcome-named = Так решили за столом
    .text = { outcome-named }. { $ending }
outcome-scenes-won = Всё решил счёт сцен
    .text = { outcome-scenes-won }. { $ending }
