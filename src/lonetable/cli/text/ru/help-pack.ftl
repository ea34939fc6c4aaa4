help-pack = Выгрузить, загрузить или проверить набор своих карт и таблиц.
    .usage = lonetable pack export ИГРА ФАЙЛ | import ФАЙЛ | check ФАЙЛ
    .more = Файл — .toml, .csv или .xlsx; читается и .ods. Без --out команда «import» сохраняет набор для страницы и для --set pack=КОД. Файл, в котором лишь несколько карт, — это дополнение: играйте с ним через --set pack=standard+ФАЙЛ.
    .examples =
        { $games }
        lonetable pack check cards.xlsx
        lonetable pack import cards.xlsx --out mine.toml
help-pack-out = Записать загруженный набор в этот файл.
    .value = НАБОР.toml
help-pack-settings = pack=КОД или pack=ФАЙЛ: какой набор выгрузить вместо обычного.
    .value = pack=НАБОР
