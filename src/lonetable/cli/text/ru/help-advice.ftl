help-odds = Посчитать шансы боя, угрозы, выстрела или дуэли.
    .usage = lonetable odds ИГРА [КЛЮЧИ]
    .more = { $games }
    .examples = { $games }
help-solve = Вычислить наибольший шанс на победу в { $games }.
    .usage = lonetable solve { $games } [КЛЮЧИ]
    .more = { $games } Первый запуск с новыми правилами строит таблицу и сохраняет её.
    .examples = { $games }
help-solve-count = На скольких партиях проверить приблизительный ответ: по умолчанию { $default }.
    .value = N
help-review = Разобрать партию: что зависело от решений, а что — от удачи.
    .usage = lonetable review ФАЙЛ|КОД|last [КЛЮЧИ]
    .examples =
        lonetable review last
        lonetable review game.json --from 31 --save again.json
help-review-player = Чью игру разбирать. По умолчанию — первого человека за столом.
    .value = N
help-review-step = Вместо разбора переиграть партию с этого шага, с новыми бросками.
    .value = ШАГ
help-review-save = Файл для этой новой партии.
    .value = ФАЙЛ
