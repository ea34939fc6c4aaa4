help-print = Подготовить листы и карты игры к печати.
    .usage = lonetable print ИГРА [КЛЮЧИ]
    .more = Получится один файл HTML. Откройте его в браузере и напечатайте или сохраните как PDF.
    .examples =
        lonetable print dead-and-alive --set size=8
        lonetable print dungeon --paper letter --low-ink --out cards.html
help-print-out = Файл или «-» для стандартного вывода. По умолчанию ИГРА.html в текущей папке.
    .value = ФАЙЛ
help-print-paper = Бумага: по умолчанию { $default }.
    .value = a4|letter
help-print-low_ink = Экономить краску: контуры на белом вместо цвета.
