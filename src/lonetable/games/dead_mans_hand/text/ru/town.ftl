## Что стоит в городе

name-saloon = салун
    .gen = салуна
name-jail = тюрьма
    .acc = тюрьму
    .gen = тюрьмы
    .gender = f
name-bank = банк
    .gen = банка
name-store = лавка
    .acc = лавку
    .gen = лавки
    .gender = f
name-stable = конюшня
    .acc = конюшню
    .gen = конюшни
    .gender = f
name-church = церковь
    .gen = церкви
    .gender = f
name-hotel = гостиница
    .acc = гостиницу
    .gen = гостиницы
    .gender = f
name-house = дом
    .gen = дома
name-barrels = бочки
    .dat = бочкам
    .gen = бочек
    .gender = plural
name-crates = ящики
    .dat = ящикам
    .gen = ящиков
    .gender = plural
name-wagon = повозка
    .dat = повозке
    .gen = повозки
    .gender = f
name-trough = поилка
    .dat = поилке
    .gen = поилки
    .gender = f
name-fence = забор
    .dat = забору
    .gen = забора
name-cattle = скот
    .dat = скоту
    .gen = скота
name-counter = стойка
    .dat = стойке
    .gen = стойки
    .gender = f
name-table = стол
    .dat = столу
    .gen = стола

## Ошибки в городе

error-town-door-narrow = в дверь шириной { $value } мм не пройдёт подставка. Сделайте её не уже { $limit } мм.
error-town-openings = двери и окна с wall = "{ $wall }" не помещаются. Оставьте по { $limit } мм стены между ними и у каждого угла.
error-town-inner-wall = слишком близко к наружной стене. Отступите от каждой хотя бы на { $limit } мм.
error-town-roof-stairs = плоской крыше или балкону нужна лестница, а лестнице — крыша или балкон. Укажите и roof, и stairs либо уберите оба поля.
error-town-off-table = выходит за край стола размером { $width } на { $length } мм. Сдвиньте к середине.
error-town-overlap = задевает { $section }[{ $number }]. Раздвиньте их.
error-town-door-blocked = дверь в стене "{ $wall }" загорожена. Оставьте с обеих её сторон место для подставки.
error-town-unreachable = в комнату или камеру не попасть с улицы. Расчистите проход.
error-town-stairs = наверху лестницы должна помещаться подставка, а к подножию нужен проход с улицы. Передвиньте лестницу или расчистите проход.
error-town-horse = лошади нужно свободное место под открытым небом и проход к улице. Передвиньте её.
error-town-street = улица должна лежать на столе и быть не уже { $limit } мм. Укажите сначала её западную сторону, потом восточную.
error-town-cut-in-two = с одного конца стола не пройти пешком на другой. Оставьте проход шире подставки.

## Город, который строит игрок

editor = Редактор города
editor-misfit = { $cause ->
        [scene-no-building] Нужно здание: { NAME($building) }.
        [scene-off-centre] От { NAME($building, form: "gen") } до центра стола { $cm } см, а нужно ближе.
        [scene-no-road] Оба конца улицы слишком близко от { NAME($building, form: "gen") }.
        [scene-other-town] Её играют только в её собственных городах.
       *[scene-no-room] Не хватает места для расстановки{ $where ->
            [none] .
           *[other] : { $where }.
        }
    }
offer-town-laid = Свой город
event-town-laid = Город построен вручную.
event-town-kept = Город остаётся прежним.
error-laid-town = В этом городе нельзя играть: { $fault }
error-laid-town-word = Слово «{ $word }» здесь не к месту или повторяется. Пишите вид предмета, а за ним его числа: barrels 450,600.
error-laid-town-large = Город слишком велик. Предел: зданий — { $buildings }, препятствий — { $obstacles }, лошадей — { $horses }.
