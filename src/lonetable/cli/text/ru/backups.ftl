backup-holdings = Партий: { $games }. Банд: { $gangs }. Наборов правил: { $presets }. Наборов карт: { $packs }. Партий с миниатюрами: { $companions }.
backup-written = Резервная копия записана в { $file }. { backup-holdings }
backup-restored = Данные восстановлены из { $file }. { backup-holdings }
backup-merged = Данные объединены с { $file }.
backup-outcome = { $outcome ->
       *[added] Добавлено.
        [moved_on] Продвинуто до места, записанного в копии.
        [kept_twice] Здесь и в копии различаются, сохранены оба варианта.
        [further_here] Здесь сыграно дальше, оставлено как есть.
        [already_here] Уже было.
        [damaged] Повреждено и пропущено.
        [unsupported] Пропущено: нужна более новая версия Lonetable или пакет с игрой.
    } { backup-holdings }
backup-kept = Прежние данные отложены в папку { $folder }
replay-salvaged = Партия не открывается. Всё, что удалось прочитать, записано в { $file }.
