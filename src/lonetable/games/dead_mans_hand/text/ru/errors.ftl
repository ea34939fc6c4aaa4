## Параметры

error-scene-and-story = Нельзя задать сразу scene={ $scene } и story={ $story }. Укажите либо одну сцену, либо сюжет.
error-gang-option = Состав { $option } не подходит для { $scene }. { $fault }
error-too-few-factions = В factions нужно от двух до четырёх фракций, например factions=lawmen,outlaws,cowboys.
error-too-many-factions = В сцене { $scene } фракций не больше { $most }, а в factions их { $count }. Уберите лишние или играйте одиночную перестрелку.
error-faction-twice = Фракция { $faction } указана дважды. Дайте каждому игроку свою.
error-factions-and-side = { $option }={ $value } расходится с factions={ $factions }. Оставьте что-то одно.
error-no-gang-fits = Из фракции { $faction } не собрать состав для сцены { $scene }. { $fault }
error-town-option = Город { $town } не подходит для этой партии: { $fault }
error-own-town-only = Для этой партии нужен город из набора, подходящий всем сценам, а новый не годится. Проверьте города сцен.

## Состав фракции

error-gang-unknown-rank = В этой фракции нет «{ $word }». Выберите из списка: { $choices }.
error-gang-weapon = «{ $word }» нельзя: { NAME($rank) } в этой фракции может носить только { $choices }.
error-gang-points = Репутация фракции { $points } при пределе { $most }. Уберите кого-нибудь.
error-gang-too-many = Персонажей { $count } при пределе { $most }. Уберите кого-нибудь.
error-gang-too-few = Персонажей { $count }, а в этой сцене нужно не меньше { $least }. Добавьте ещё.
error-gang-rank-over = { $most ->
        [0] { NAME($rank) } в этой сцене не участвует
       *[other] Предел для ранга «{ NAME($rank) }»: { $most }
    }. Уберите лишнего.
error-gang-rank-under = Персонажей ранга «{ NAME($rank) }» нужно не меньше { $least }. Добавьте ещё.
error-gang-shotguns = Бойцам этой фракции разрешено дробовиков: { $most }. Смените кому-нибудь оружие.
error-gang-legends = Легенды участвуют только в одиночной перестрелке и в сценах, где это разрешено. Уберите их.
error-gang-legend-twice = { $legend } в составе дважды. Каждую легенду берут один раз.
error-gang-legend-dear = В этой сцене нет персонажей с репутацией выше { $most }. Уберите эту легенду.
error-gang-pistols = С пистолетами должна быть хотя бы половина фракции, то есть { $least }. Дайте кому-нибудь пистолет.
error-gang-citizens = Длинные стволы разрешены только половине горожан. Дайте кому-нибудь пистолет.
error-gang-pistol-dude = В этой сцене нужен боец с пистолетом. Добавьте его.

## Точки и пути

error-bad-point = «{ $word }» не точка. Укажите два целых числа в миллиметрах, например 450,300.
error-bad-path = «{ $words }» не путь. Укажите «to X,Y» или «via X,Y to X,Y», не больше 39 промежуточных точек.
error-move-needed = Действие «{ $action }» сейчас невозможно. Укажите «move { $model } to X,Y», «charge { $model } at N» или одно из: { $others }.
error-place-needed = Действие «{ $action }» сейчас невозможно. Укажите «place { $model } at X,Y» и при желании добавьте { $may_ride ->
        [1] «roof» или «mounted»
       *[other] «roof»
    }.
error-spot-off-table = Там подставка выйдет за край стола. Выберите точку ближе к середине.
error-spot-in-wall = Там подставка окажется в стене. Отодвиньте точку от неё.
error-spot-in-obstacle = Там подставка окажется в препятствии. Выберите точку рядом.
error-spot-no-roof = Там нет ни крыши, ни балкона. Выберите точку на них.
error-spot-horse-indoors = Лошадь остаётся на улице. Сначала спешьтесь.
error-spot-taken = Там уже стоит персонаж { $model }. Выберите другую точку.
error-spot-near-enemy = Оттуда до врага { $model } всего { $cm } см. Держитесь в 2 см или бросайтесь в драку.
error-spot-same = Персонаж уже там. Выберите другую точку или пропустите движение.
error-path-through-wall = Эта линия идёт сквозь стену. Добавьте промежуточную точку или укажите только конечную.
error-path-through-obstacle = Эта линия идёт сквозь препятствие. Добавьте промежуточную точку или укажите только конечную.
error-path-through-model = Эта линия идёт сквозь персонажа или ближе 2 см к врагу. Добавьте промежуточную точку или укажите только конечную.
error-path-off-roof = Эта линия сходит с крыши. Оставайтесь на ней или идите к лестнице.
error-path-off-table = Эта линия выходит за край стола. Верните промежуточные точки на стол.
error-path-horse-indoors = Эта линия заводит лошадь в здание. Объезжайте или спешьтесь.
error-path-none = Туда не пройти. Выберите другую точку.
error-path-too-far = По этому пути { $cm } см, на { $over } см больше разрешённых { $reach }. Выберите точку поближе.
error-charge-barred = На «{ $target }» сейчас броситься нельзя. Назовите врага, который в игре; третье движение не бывает броском.
error-charge-short = Бросок не достаёт до персонажа { $target }: до него { $cm } см. Сначала подойдите ближе.

## Расстановка

error-place-too-near = Оттуда { $cm } см до { place-what }. Нужно не меньше { $limit } см.
error-place-too-far = Оттуда { $cm } см до { place-what }. Нужно не больше { $limit } см.
error-place-mark = Отсюда { $cm } см до места дуэлянта. Поставьте его в точку { $point }.
error-place-open = Этот персонаж начинает на открытой местности. Поставьте его на землю, вне зданий и не вплотную к укрытию.
error-place-half-open = Хотя бы половина фракции начинает на открытой местности, не ближе 5 см к своим. Поставьте так и этого.
error-place-one-group = Только один персонаж может начать наверху или дальше 10 см от остальных. Поставьте этого на землю в пределах 10 см от группы.
error-place-one-building = Эта группа начинает на первом этаже одного здания. Поставьте персонажа туда.
error-place-indoors = Этот персонаж начинает на первом этаже. Поставьте его в здание.
error-place-inside = Этот персонаж начинает внутри { NAME($thing, form: "gen") }. Поставьте его туда.
error-place-empty = Этот персонаж начинает в здании, где нет врагов. Поставьте его в такое.

## Ошибки в наборе

error-pack-value-twice = достоинство { $value } уже занято картой { $other }. У каждой фракции должно быть по одной карте каждого достоинства.
error-pack-value-missing = у фракции { $gang } нет карты достоинством { $value }. Добавьте её.
error-faction-rank-twice = ранг { $value } указан у фракции дважды. Оставьте один.
error-faction-rank-missing = каждой фракции нужен ранг { $value }. Добавьте его.
error-pack-phrase = фразы «{ $value }» здесь быть не может. Все фразы перечислены в docs/reference.md.
error-pack-phrase-range = в «{ $value }» первое расстояние больше второго. Поменяйте их местами.
error-pack-phrase-figure = число { $value } здесь не подходит. Укажите от { $low } до { $high }.
error-pack-role-taken = «{ $value }» во фразах сцены уже значит другое. Дайте роли другой код.
error-scene-no-limit = у стороны { $side } нет предела состава. Добавьте, например, "21 points" или "only 2 dudes".
error-scene-one-rest = стороне { $side } нужна ровно одна группа с who = "the rest" и с полем where, чтобы у каждого персонажа было место.
error-scene-nobody-acts = из-за «{ $rule }» у стороны { $side } некому действовать. Пусть одна из её групп вступает сразу.
error-scene-duel-cast = «{ $rule }» — это по одному персонажу, и они вступают сразу. Добавьте в состав "1 model at most".
error-scene-no-role = в «{ $rule }» названа роль { $role }, а подходящей группы с такой ролью нет. Задайте группе role = "{ $role }".
error-scene-needs = «{ $rule }» никогда не случится. Добавьте правило вроде «{ $needed }».
error-scene-no-ending = у сцены нет концовки. Добавьте, например, "a side is wiped out".
error-scene-too-few-models = «{ $rule }» никогда не случится: персонажей у этой стороны не больше { $most }. Уменьшите число.
error-scene-two-gangs-only = «{ $rule }» годится только для хороших против плохих. Уберите это или «{ $other }».
error-scene-empty-role = в обычном составе никто не получает роль { $role }, названную в «{ $rule }». Измените who у этой группы или состав.
error-scene-no-building = для «{ $rule }» нужно здание «{ NAME($building) }», а в городе его нет.
error-scene-off-centre = не выполнено «{ $rule }»: от { NAME($building, form: "gen") } до центра { $cm } см.
error-scene-no-road = не выполнить «{ $rule }»: оба конца улицы слишком близко от { NAME($building, form: "gen") }.
error-scene-no-room = из-за «{ $rule }» вместе с предыдущими условиями персонажу негде встать.
error-scene-other-town = её играют только в названных в ней городах.
error-scene-misfit = в сцене { $scene } { $fault }
error-scene-not-in-town = сцену не расставить в городе { $town }: { $fault }
error-scene-in-no-town = сцену не расставить ни в одном городе набора. В городе { $town } { $fault }
error-town-lacks = в этом городе не предлагаются сцены: { $scenes }. Причина: { $fault }
error-story-scene-twice = сцена { $value } стоит в сюжете дважды. Скопируйте её под другим кодом.
