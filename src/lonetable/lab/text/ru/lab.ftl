lab-number = { $value }
lab-percent = { NUMBER($value, minimumFractionDigits: 1, maximumFractionDigits: 1) }%
lab-percent-fine = { NUMBER($value, minimumFractionDigits: 2, maximumFractionDigits: 2) }%
lab-points = { NUMBER($value, minimumFractionDigits: 2, maximumFractionDigits: 2) }
lab-head =
    .games = Партий
    .wins = Побед
    .times = Раз
    .seen = Случаев
    .rate = Доля
    .share = Доля
    .gap = Пунктов от подобных
    .used = Сработала
    .interval = Интервал 95%
lab-section-wins = Победы
lab-section-endings = Исходы
lab-wins = { $seats ->
        [1] Победы ({ $bot })
       *[other] Победы игрока { $player } ({ $bot })
    }
lab-draws = Ничьи
lab-fairness = { $kind ->
        [fair] Силы равны: каждый игрок выигрывает { $least }–{ $most }% партий.
        [strong] Силы неравны: игрок { $player } выигрывает больше { $most }% партий.
        [weak] Силы неравны: игрок { $player } выигрывает меньше { $least }% партий.
       *[unclear] Нужно больше партий, чтобы понять, равны ли силы, то есть выигрывает ли каждый игрок { $least }–{ $most }%.
    }
lab-length = { $what }: в среднем { $mean }, медиана — { $median }, в четырёх партиях из пяти — от { $p10 } до { $p90 }.
lab-studied = Длина партии и особые показатели этой игры посчитаны по { $games } { $games ->
        [one] первой партии
        [few] первым партиям
       *[many] первым партиям
    }.
lab-took = { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[many] { $games } партий
    } и { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
       *[many] { $steps } шагов
    } за { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } с.
lab-again = Повторить эти же партии: --seed { $seed }
lab-plain = Эта сборка работает на чистом Python. Чтобы партии шли в 10–20 раз быстрее, один раз выполните в папке проекта: python3 run.py compile
    .page = Если скомпилировать Lonetable, партии здесь пойдут в 10–20 раз быстрее. Для этого выполните в его папке: python3 run.py compile

compare-title = { $player ->
        [0] Победы
       *[other] Победы игрока { $player }
    }
compare-higher = «{ $side }» даёт больше побед, чем «{ $base }»: разница { $gap } п. п. (от { $low } до { $high }).
compare-lower = «{ $side }» даёт меньше побед, чем «{ $base }»: разница { $gap } п. п. (от { $low } до { $high }).
compare-too-close = «{ $side }» и «{ $base }» слишком близки, чтобы судить: разница { $gap } п. п. (от { $low } до { $high }). Попробуйте сыграть больше партий.
compare-so-far = «{ $side }» против «{ $base }»: вывод будет, когда все партии доиграны. Пока разница { $gap } п. п. (от { $low } до { $high }).

tune-size = Вариантов правил для перебора: { $count }. Партий на каждый — не больше { $games }.
tune-reached = Наименьшее изменение, которое даёт около { $target } побед: { $rules }
tune-out-of-reach = Цель { $target } ± { $within } с этими параметрами недостижима. Ближе всего: { $rules }
tune-so-far = Поиск не закончен. Пока ближе всего к { $target }: { $rules }
tune-confirmed = Проверка на { $games } { $games ->
        [one] новой партии
        [few] новых партиях
       *[many] новых партиях
    } дала { $rate } побед (интервал 95%: { $interval }).
tune-unconfirmed = При поиске вышло { $rate } побед в { $games } { $games ->
        [one] партии
        [few] партиях
       *[many] партиях
    } ({ $interval }). На новых партиях это ещё не проверено.
tune-nearest = Ближе всего к цели
tune-tried = Испытано вариантов: { $tried } из { $count }. Безнадёжные отброшены рано, а крупные изменения не проверялись, если хватало малого.

lab-manual = У этих карт не учтены правила, которые выполняются вручную: { $cards }.
lab-own-pack = Ваш набор
survey-title = Каждая карта среди себе подобных
survey-strong = Слишком сильные: { $cards }.
survey-weak = Слишком слабые: { $cards }.
survey-unused = Ни разу не пригодились, даже будучи под рукой: { $cards }. Истинная доля таких партий меньше { $most }.
survey-none = Ни одна карта явно не отстоит от подобных больше чем на { $points } пунктов, и все пригодились. На большем числе партий видны и меньшие различия.
survey-method = Партий с каждой картой под рукой: { $games }. Она либо есть с самого начала, либо встречается первой. Подобные — карты того же вида и близкой стоимости, проверенные так же. Карта названа, только если весь её 95%-й интервал дальше { $points } пунктов от них; сильная угроза снижает долю побед. «Сработала» — доля партий, где сработала её способность.
