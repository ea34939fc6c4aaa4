pack-written = Записано: { $file }. Строк: { $count }.
pack-shelved = Набор загружен. Строк: { $count }. Играть: lonetable play { $game } --set pack={ $pack }
pack-sound = { $file }: ошибок нет. Это набор для игры { $game }. Строк: { $count }.

error-pack-usage = Аргументы не подходят. Пишите так: { $usage }
error-pack-over-itself = { $file } — это сам читаемый файл. Укажите в --out другое имя.
