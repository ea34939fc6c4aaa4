dm-card-index = { $value ->
        [J] В
        [Q] Д
        [K] К
        [A] Т
       *[other] { $value }
    }
dm-card-down = Закрытая карта
dm-joker = Джокер
