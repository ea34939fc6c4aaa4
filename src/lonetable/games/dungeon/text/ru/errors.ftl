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

error-pack-second-boss = босс уже есть: { $other }. Отметьте боссом только одно чудовище.
error-pack-one-entrance = в наборе должна быть ровно одна локация типа entrance. Отметьте одну.
error-pack-no-door = все четыре стороны глухие, и карту не выложить. Добавьте дверь.
error-pack-no-guardian = стража «{ $value }» нет. Добавьте стража с таким кодом или назовите существующего.
error-pack-attacks = чудовищу нужно либо melee, magic или speed, либо double. Оставьте что-то одно.
error-pack-unused-field = типу { $kind } это поле не нужно. Удалите его или смените тип.
error-pack-room-count = у типа { $kind } локаций должно быть ровно { $count }. Исправьте список.
error-pack-needs-effect = эта карта ничего не перемещает. Добавьте одно из: { $choices }.
error-phrase-word = слово «{ $word }» в записи «{ $phrase }» не подходит. На его месте может быть: { $choices }.
error-phrase-short = запись «{ $phrase }» обрывается. Продолжите одним из: { $choices }.
error-phrase-long = в записи «{ $phrase }» лишнее начинается с «{ $word }». Уберите его или разделите эффекты запятой (не больше { $most }).
error-phrase-number = при «{ $word }» в записи «{ $phrase }» нужно число. Укажите от { $low } до { $high }, а для эффекта не 0.
error-phrase-always = запись «{ $phrase }» срабатывала бы без конца: при always возможны только прибавки вроде melee +1 и без once. Выберите другое условие.
error-phrase-pay = в записи «{ $phrase }» есть цена, а она бывает только при use. Уберите pay или начните с use.
error-phrase-endless = запись «{ $phrase }» можно применять без конца. Добавьте once, pay или discard.
error-phrase-not-held = в записи «{ $phrase }» есть gain или discard, а они бывают только у сокровищ, преимуществ и проклятий. Уберите это слово.
error-phrase-gain = «{ $phrase }»: при gain невозможны wound, loot, recall, warp и shift. Выберите другое условие или эффект.
error-phrase-stance = «{ $phrase }»: attacking и defending известны только при always, hit, hurt и tie. Выберите одно из них или напишите if fighting.
error-pack-endless-tries = если провал даёт очки действия, за задание можно браться без конца. Уберите этот эффект.
