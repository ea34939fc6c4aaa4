## Несовместимые параметры

error-boss-versus = В варианте variant=boss нет режима mode=versus. Выберите mode=solo или mode=coop либо variant=classic.
error-solo-for-many = Режим mode=solo рассчитан на одного игрока, а не на { $players }. Выберите { $variant ->
        [boss] mode=coop
       *[other] mode=coop или mode=versus
    } либо players=1.
error-many-for-one = Режим mode={ $mode } рассчитан на 2–4 игроков. Укажите players от 2 до 4 или выберите mode=solo.
error-too-few-quests = С такими параметрами нужно заданий: { $needed }, а в наборе их { $has }. Уменьшите quests или players.
error-too-many-heroes = В hero названо героев: { $given }, а игроков { $players }. Назовите не больше одного на игрока.
error-too-few-heroes = Героев в наборе ({ $has }) меньше, чем игроков ({ $players }). Уменьшите players или добавьте героев.
error-hero-twice = Героя «{ $hero }» выбрали дважды. Выберите разных героев.
error-no-boss = Для variant=boss нужны чудовище с boss = true и ещё одно обычное. Добавьте их в набор или выберите variant=classic.

## Ошибки в наборе

error-pack-no-door = все четыре стороны глухие, и карту не выложить. Добавьте дверь.
error-pack-no-guardian = стража «{ $value }» нет. Добавьте стража с таким кодом или назовите существующего.
error-pack-attacks = чудовищу нужно либо melee, magic или speed, либо double. Оставьте что-то одно.
error-pack-unused-field = типу { $kind } это поле не нужно. Удалите его или смените тип.
error-pack-room-count = у типа { $kind } локаций должно быть ровно { $count }. Исправьте список.
error-pack-needs-effect = эта карта ничего не перемещает. Добавьте одно из: { $choices }.
error-phrase-always = запись «{ $phrase }» срабатывала бы без конца: при always возможны только прибавки вроде melee +1 и без once. Выберите другое условие.
error-phrase-not-held = в записи «{ $phrase }» есть gain или discard, а они бывают только у сокровищ, преимуществ и проклятий. Уберите это слово.
error-pack-endless-tries = если провал даёт очки действия, за задание можно браться без конца. Уберите этот эффект.
error-pack-no-entrance = в наборе нужна локация типа entrance. Отметьте одну.
error-pack-many-entrances = входов в наборе может быть не больше { $most }. Сделайте эту локацию залом или проходом.
error-pack-no-attachment = приложения «{ $value }» нет. Добавьте карту этого вида с таким кодом.
error-phrase-pay = в записи «{ $phrase }» есть цена, а за always не платят. Уберите pay или выберите другое условие.
error-phrase-endless = запись «{ $phrase }» можно применять без конца. Добавьте once, pay или discard либо дайте карте заряды.
error-phrase-gain = «{ $phrase }»: при gain невозможны wound, loot, test и перемещения героя или локаций. Выберите другое условие или эффект.
error-phrase-stance = «{ $phrase }»: attacking и defending известны только при always, hit, hurt, tie и miss. Выберите одно из них или напишите if fighting.
error-phrase-roll = «{ $phrase }»: { $word } известно только во время броска. Начните с одного из слов { $triggers } или оставьте при always только { $modifiers }.
error-phrase-miss = «{ $phrase }»: пока бросок не засчитан, карта может лишь дать переброс, защиту, лечение, прибавку или изменить славу, риск, очки и обереги. Выберите другой эффект или начните с fail или hurt.
error-phrase-reroll = «{ $phrase }»: перебросить можно только бросок, который вот-вот провалится. Начните способность с miss.
