## Игра настоящими миниатюрами

option-miniatures = Настоящие миниатюры
    .help = Бот диктует свои ходы по одному, в сантиметрах, а ваши касания карты могут быть приблизительными.
preset-miniatures = С миниатюрами
    .hint = Вы играете на настоящем столе и двигаете миниатюры бота по его указаниям.

## Указания. Каждое, кроме целых предложений, идёт после имени.

tape-line = { $name }: { $clause }.
tape-town = Расставьте всё на столе как на карте: { $width } см с запада на восток и { $length } см с севера на юг. Все расстояния отмеряйте до центра подставки.
tape-scene = Начинается новая сцена. Уберите со стола все миниатюры и стадо, если оно было, а лошадей поставьте как на карте.
tape-herd = На улице остановилось стадо. Поставьте по одному животному: { $places }.
tape-played = { $text }
tape-fled = { $text }
tape-placed = встаёт { $place }
tape-moved = проходит { $legs } и встаёт { $place }
tape-charged = бросается на { $other_acc }: проходит { $legs } и встаёт подставка к подставке, { $place }
tape-climbed = { $is_up ->
        [1] поднимается
       *[other] спускается
    } по лестнице и встаёт { $place }
tape-hindered = не доходит и остаётся на прежнем месте, { $place }
tape-takes-aim = { $times ->
        [1] {""}
        [2] дважды{" "}
       *[other] { $times } раза{" "}
    }стреляет в { $other_acc }
tape-quick-shot = стреляет навскидку в { $other_acc }
tape-aimed = целится
tape-reloaded = приводит оружие в порядок
tape-recovered = приходит в себя ({ $markers ->
        [0] маркеров больше нет
       *[other] осталось маркеров: { $markers }
    })
tape-changed-weapon = достаёт запасной пистолет
tape-mounted = садится на лошадь
tape-dismounted = спешивается, а лошадь остаётся на месте
tape-freed = освобождает { $other_acc }
tape-took = забирает добычу
tape-out = выбывает из боя, уберите миниатюру со стола
tape-escaped = уходит со стола

## Путь

tape-leg = { $cm } см на { NAME($way) }{ $bend ->
        [none] {""}
       *[other] {" "}до { $bend }
    }
tape-legs = { $first }, потом { $second }
tape-bend = { $part ->
        [corner] { tape-side }ого угла { $thing }
        [door] { tape-side }ой двери { $thing }
        [inner] внутренней двери { $thing }
       *[obstacle] { $thing }
    }

## Места. Ориентир всегда стоит в родительном падеже.

# Основа прилагательного, без окончания.
tape-side = { $side ->
        [north] северн
        [south] южн
        [east] восточн
        [north-east] северо-восточн
        [north-west] северо-западн
        [south-east] юго-восточн
        [south-west] юго-западн
       *[west] западн
    }
tape-thing = { $which ->
        [nearer] { GENDER($kind) ->
            [f] { tape-side }ой
            [plural] { tape-side }ых
           *[m] { tape-side }ого
        }{" "}
        [nearest] { GENDER($kind) ->
            [f] самой { tape-side }ой
            [plural] самых { tape-side }ых
           *[m] самого { tape-side }ого
        }{" "}
       *[other] {""}
    }{ NAME($kind, form: "gen") }{ $which ->
        [nth] {" "}(№ { $nth }, считая с { NAME($side) }а)
       *[other] {""}
    }{ $where ->
        [in] {" "}внутри { NAME($by, form: "gen") }
        [by] {" "}возле { NAME($by, form: "gen") }
       *[alone] {""}
    }
tape-against = { $part ->
        [side] вплотную к { tape-side }ой стороне
        [doorway] в дверном проёме { tape-side }ой стены
        [door] снаружи у двери в { tape-side }ой стене
        [window] снаружи у окна в { tape-side }ой стене
       *[wall] вплотную к { tape-side }ой стене
    } { $thing }
tape-along = { $place }, в { $cm } см от её { tape-side }ого конца
tape-indoors = внутри { $thing ->
        [none] здания
       *[other] { $thing }
    }, { $measures }
tape-aloft = на { $deck ->
        [flat] крыше
       *[other] балконе
    }{ $thing ->
        [none] {""}
       *[other] {" "}{ $thing }
    }, { $measures }
tape-touching = { $part ->
        [door] у двери в { tape-side }ой стене
        [window] у окна в { tape-side }ой стене
        [wall] вплотную к { tape-side }ой стене
        [table] у { tape-side }ого края стола
       *[edge] у { tape-side }ого края
    }
tape-from = в { $cm } см от { $part ->
        [wall] { tape-side }ой стены
        [table] { tape-side }ого края стола
       *[edge] { tape-side }ого края
    }
tape-both = { $first } и { $second }
tape-offset = в { $cm } см к { NAME($side) }у
tape-open = { $measures } от { $side ->
        [middle] середины
       *[other] { tape-side }ого угла
    } { $thing }
