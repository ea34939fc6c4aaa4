### «Рука Мертвеца» с миниатюрами.

mini-title = С миниатюрами
mini-blurb = Играйте на своём столе, со своими миниатюрами и рулеткой. Lonetable ведёт составы, очерёдность и сюжет и рассчитывает каждый выстрел.
mini-begun = Ваши партии
mini-finished = Окончена · { $when }
mini-new = Партия между людьми
mini-story = Сюжет: { $name }
mini-real-cards-help = Вводите карты очерёдности, которые сдаёте сами. Иначе их сдаёт компьютер.
mini-start = Собрать составы
mini-tab =
    { $tab ->
        [scene] Сцена
        [turn] Ход
        [shot] Выстрел
       *[gangs] Составы
    }
mini-set-up = Подготовка
mini-turn = Ход { $round }{ $last ->
        [0] {""}
       *[other] {" "}из { $last }
    }
mini-round = Раунд { $round }
mini-initiative = Инициатива: { $gang }
mini-done = Сходил: { $name }
mini-end-turn = Конец хода
mini-hold-help = Перед концом хода прибавьте единицу, если внутри только эта сторона. Иначе верните 0.
mini-loot-help = Коснитесь того, кто её берёт.
mini-leave-help = Когда персонаж уходит, откройте его в «Составах» и отметьте «Ушёл».
mini-leaves = { $name } уходит по дороге
mini-freed = { $name } выходит на свободу
mini-reached = { $gang } добрались и побеждают
mini-log = Что было, начиная с последнего
mini-asks =
    { $kind ->
        [turn-up] { $gang }: откройте карту, которую отдадите персонажу. Какая она?
        [break-tie] { $gang }: вытяните карту, чтобы решить ничью. Какая она?
        [deal-card] { $name }: какая карта?
        [draw-second] { $name }: какая вторая карта?
        [roll-big-nerve] Большое испытание духа. { $text }
       *[other] { $text }
    }
mini-deal-one = Эту пусть сдаст компьютер
mini-pass = Оставить карты как есть
mini-offers =
    { $verb ->
        [swap] Поменять первую карту с одной из этих:
        [redraw] Вторая карта для того, кто в 20 см от босса:
       *[other] {""}
    }
mini-duel-help = Разыграйте раунд своими картами и введите обе суммы.
mini-duel-fire = Огонь!
mini-losses = Выбыло { $losses } из { $models }{ $rep ->
        [0] {""}
       *[other] {" "}(−{ $rep } реп.)
    }
mini-mark = { $name }: добавить маркер
mini-unmark = { $name }: снять маркер
mini-nerve = Испытать дух: { $needs }+
mini-step =
    { $way ->
        [minus] { $label }: меньше
       *[plus] { $label }: больше
    }
mini-dial =
    { $dial ->
        [real-cards] Тянем карты из настоящей колоды
        [status] Состояние
        [apart] Не участвует
        [gun] Оружие
        [spare] Запасной пистолет
        [mounted] Верхом
        [sees-boss] Видит босса
        [moves] Движений
        [shots] Уже выстрелов
        [aims] Прицеливаний
        [card] Карта очерёдности
        [acted] Сходил
        [loot] Несёт добычу
        [credit] Кто вывел из игры
        [held] Удержано ходов
        [shooter] Стрелок
        [attacker] Нападает
        [target] Цель
        [band] Дальность
        [cover] Укрытие
        [in-the-way] Помеха на линии
        [quick] Быстрый выстрел
        [shooter-mounted] Стрелок верхом
        [target-mounted] Цель верхом
        [target-sees-boss] Цель видит босса
        [shooter-moves] Движений стрелка
        [target-moves] Движений цели
        [spoiled] Штраф от карты врага
       *[bonus] Бонус своих карт
    }
mini-value =
    { $value ->
        [in] В игре
        [out] Выбыл
        [hidden] Спрятан
        [reserve] В запасе
        [escaped] Ушёл
        [unplaced] Не выставлен
        [loaded] Заряжено
        [empty] Разряжено
        [jammed] Заклинило
        [apart] Не участвует
        [mounted] Верхом
        [surprised] Удивлён
        [drunk] Пьян
        [loot] С добычей
        [nobody] Никто
        [both-barrels] Дуплет
        [point-blank] В упор
        [close] Близко
       *[long] Далеко
    }
mini-attack =
    { $kind ->
        [shoot] Выстрел
       *[brawl] Драка
    }
mini-reach = до { $cm } см
mini-beyond = всё, что дальше
mini-no-pair = Стрелять не в кого.
mini-hindrance =
    { $hindrance ->
        [done] Этот персонаж уже походил и стрелять не может.
        [no-card] У этого персонажа в этот ход нет карты, и стрелять он не может.
        [duellists] В этот ход дуэлянты только делают по одному выстрелу.
        [surprised] Застигнутый врасплох не может сделать быстрый выстрел.
        [acting] Этот персонаж уже начал действовать и не может сделать быстрый выстрел.
        [target-done] Быстрый выстрел возможен только по врагу, который сейчас действует.
        [interrupted] В эту активацию по этому врагу уже был быстрый выстрел.
        [fought] Эти двое в этот ход уже дрались.
        [not-loaded] Сначала нужно перезарядить оружие.
       *[no-shots] В этот ход выстрелов не осталось.
    }
mini-brawl-bonus = { $name }: карты
mini-no-modifiers = без модификаторов
mini-percent = { $percent }%
mini-result =
    { $result ->
        [miss] промах
        [one_marker] 1 маркер
        [two_markers] 2 маркера
        [out] выбывает
        [wins-out] вырубит
        [wins] ранит
        [tie] ничья
        [loses] ранен
       *[loses-out] выбудет
    }
mini-face =
    { $result ->
        [miss] промах
        [marker] маркер
        [nerve] и дух
        [out] выбывает
        [fails] провал
       *[holds] успех
    }
mini-enter = Ввести d20
mini-roll = Бросить { $die }
mini-fight = Драться
mini-end-scene = Закончить сцену…
mini-due = { $why }. { $verdict }: закончить сцену…
mini-who-won = Кто выиграл сцену?
mini-ran-out = { $gang }: кончилась колода
mini-story-won = { $gang } выигрывают сюжет
mini-answer-first = Чтобы изменить это, вернитесь к игре и сначала ответьте на вопрос.
mini-play-on = Играть дальше
mini-next-scene = К следующей сцене
