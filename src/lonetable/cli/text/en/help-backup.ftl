help-backup = Save your games, gangs, presets and packs in one file.
    .usage = lonetable backup FILE [OPTIONS]
    .more = The server may keep running. The file holds every hand and every seat's link, so keep it to yourself.
    .examples =
        lonetable backup lonetable.zip
help-backup-force = Replace the file if it already exists.
help-restore = Put a backup in place of your games, gangs, presets and packs.
    .usage = lonetable restore FILE [OPTIONS]
    .more = Stop the server first. The whole file is checked before anything changes, and what was there is kept aside.
    .examples =
        lonetable restore lonetable.zip
        lonetable restore phone.zip --merge
help-restore-merge = Add the backup to what is here, and replace nothing. The server may keep running.
