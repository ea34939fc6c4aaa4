### Страница собственных результатов.

results = Ваши результаты
results-none = Сыграйте партию, и здесь появятся ваши победы и броски.
results-key-rate = Доля ваших побед
results-key-span = Какой она может оказаться, если играть дольше
results-key-odds = Бывалый игрок по тем же правилам
results-unfinished = Засчитанных партий пока нет.
results-own-pack = Свой набор
results-people = С людьми
results-helped = с советами или возвратом хода: { $count }
results-score = Побед: { $wins } из { $games }
results-odds = у бывалого игрока { $chance }
results-left-out = Не засчитано партий с ручными поправками или между соперниками за одним экраном: { $count }.
results-side =
    { $side ->
        [you] Ваши броски
        [real] Ваши настоящие кубики
        [friends] Друзья
        [bots] Боты
       *[foes] Монстры и случай
    }
results-rolls =
    { $count ->
        [one] { $count } бросок
        [few] { $count } броска
       *[many] { $count } бросков
    }, в среднем { $mean }. У честных кубиков почти всегда выходит от { $low } до { $high }.
results-verdict =
    { $verdict ->
        [high] Это много.
        [low] Это мало.
        [uneven] Но легли они неровно.
        [fair] Ничего странного.
       *[other] Судить пока рано.
    }
results-repeats = Не засчитано партий, переигранных или загруженных повторно: { $count }. В счёт идёт только первый исход партии.
