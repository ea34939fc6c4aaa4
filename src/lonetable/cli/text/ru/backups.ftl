backup-holdings = Партий: { $games }. Банд: { $gangs }. Наборов правил: { $presets }. Наборов карт: { $packs }. Партий с миниатюрами: { $companions }.
backup-written = Резервная копия записана в { $file }. { backup-holdings }
backup-restored = Данные восстановлены из { $file }. { backup-holdings }
backup-kept = Прежние данные отложены в папку { $folder }
replay-salvaged = Партия не открывается. Всё, что удалось прочитать, записано в { $file }.
