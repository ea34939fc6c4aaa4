dial-lives = Жизни
    .group = Вы
    .told = Ваши жизни: { $was } → { $value }.
dial-zombies = { CAPITAL(NAME($foe, form: "many")) } в бою
    .group = Вы
    .told = { CAPITAL(NAME($foe, form: "many")) }: { $was } → { $value }.
dial-remove = Убрать из рюкзака
    .group = Вы
    .choice = { NAME($value) }
    .told = Убрано из рюкзака: { NAME($value) }.
dial-add = Положить в рюкзак
    .group = Вы
    .choice = { NAME($value) }
    .told = Положено в рюкзак: { NAME($value) }.
dial-position = Место
    .group = Вы
    .first = К югу от выхода
    .second = К востоку от выхода
    .told = Ваше место: на { $first } к югу и на { $second } к востоку от выхода.
dial-companion = Жизни спутника { $companion }
    .group = Вы
    .told = { $value ->
        [0] Спутник { $companion } покидает отряд.
       *[other] Жизни спутника { $companion }: { $was } → { $value }.
    }

error-adjust-between-buildings = Место на карте можно поправить, только когда вы выбираете, куда идти.
error-adjust-bag-full = Рюкзак полон. Сначала уберите что-нибудь.
error-adjust-in-use = Этим оружием сейчас атакуют. Сначала бросьте кубик.
error-adjust-off-city = Это за чертой города. Ряды и столбцы идут от 0 до { $last }.
error-adjust-walled-in = Во всех соседних зданиях вы уже были. Выберите другое место.
