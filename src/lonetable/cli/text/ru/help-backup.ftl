help-backup = Сохранить партии, банды, наборы правил и карт в один файл.
    .usage = lonetable backup ФАЙЛ [КЛЮЧИ]
    .more = Сервер можно не останавливать. В файле есть карты всех игроков и ссылки на их места, поэтому никому его не передавайте.
    .examples =
        lonetable backup lonetable.zip
help-backup-force = Заменить файл, если он уже есть.
help-restore = Восстановить партии, банды, наборы правил и карт из резервной копии.
    .usage = lonetable restore ФАЙЛ [КЛЮЧИ]
    .more = Сначала остановите сервер. Файл проверяется целиком до любых изменений, а прежние данные откладываются в отдельную папку.
    .examples =
        lonetable restore lonetable.zip
        lonetable restore phone.zip --merge
help-restore-merge = Добавить копию к тому, что уже есть, ничего не заменяя. Сервер можно не останавливать.
