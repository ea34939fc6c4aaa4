## The store

error-store-failed = Can't use the saved games in { $file }: { $why }. Check the disk and the folder, or set LONETABLE_HOME to another.
    .page = Can't use the saved games in { $file }: { $why }. Check the disk and the folder.
error-store-full = Can't write to { $file }: the disk is full, or takes no more. All that was saved before is safe. Free some space and try again.
error-store-locked = Another program has locked { $file }. All that was saved before is safe. Close that program and try again.
error-store-read-only = { $file } is read-only, so nothing can be saved. Allow writing there, or set LONETABLE_HOME to another folder.
    .page = { $file } is read-only, so nothing can be saved. Allow writing there, and start Lonetable again.
error-store-foreign = { $file } is not a Lonetable database and is left untouched. Run "lonetable restore" with a backup, move the file away, or set LONETABLE_HOME to another folder.
error-store-damaged = The database { $file } is damaged. Export the games that still open, then run "lonetable restore" with a backup or move the file away.
    .page = The file of saved games, { $file }, is damaged. Export the games that still open. Then stop Lonetable, move that file away, start again and import them.
error-store-newer = { $file } was written by a newer Lonetable and is left untouched. Update Lonetable.
error-saved-game-damaged = The saved game "{ $id }" is damaged and can't be opened. Export what is left of it and import that record, or delete it.
error-folder-in-use = Another Lonetable server is already using { $folder }. Use its page, stop it, or set LONETABLE_HOME to another folder.

## Backups

error-backup-unnamed = No file is named. Run: lonetable { $command } FILE
error-backup-nothing = { $folder } holds no games or packs to back up. Check LONETABLE_HOME.
error-backup-exists = { $file } already exists. Choose another name, or add --force to replace it.
error-backup-not-a-file = { $file } is a folder or a device. Name a file for the backup.
error-backup-over-data = { $file } is part of the data to be backed up. Choose a place outside the data folder.
error-backup-foreign = { $file } is not a Lonetable backup, so nothing was changed. Choose a file that "lonetable backup" wrote.
    .page = { $file } is not a Lonetable backup, so nothing was changed. Choose the .zip file that Lonetable saved.
error-backup-damaged = The backup { $file } is cut off or damaged, so nothing was changed. Use another copy.
error-backup-newer = The backup { $file } comes from a newer Lonetable, so nothing was changed. Update Lonetable.
error-restore-in-use = Lonetable or another program is using { $folder }, so nothing was changed. Stop the server and any game in a terminal, then try again.
error-companion-damaged = The game with miniatures "{ $id }" is damaged and can't be opened. Delete it.
error-companion-newer = This game with miniatures was saved by a newer Lonetable and is left untouched. Update Lonetable.
error-no-companion = { $game } has no companion for play with real pieces.
## A store whose files are damaged or gone

error-store-emptied = { $file } is empty or missing, but { $log } beside it still holds saved games. Both are left untouched. Put the file back, run "lonetable restore" with a backup, or move both away to start afresh.
error-store-unreadable = { $file } is so damaged that no game in it can be read. It is left untouched. Run "lonetable restore" with a backup, or move the file away to start afresh.
error-store-repaired = The end of { $file } was cut off. All that could be read is here, but the latest games may be damaged or missing. The file as it was found is kept as { $kept }.
error-store-gone = The saved games' files were deleted or replaced while Lonetable was running, so nothing more can be saved. Every game was rescued. Stop Lonetable, and to get them back run this in a terminal: lonetable restore "{ $kept }"
error-store-gone-unsaved = { $file } was deleted or replaced while Lonetable was running, and the games could not be rescued yet. Leave Lonetable running, or they are lost. { $fault }
summary-damaged = A damaged game

## Who won, in a list of games

winners =
    { $count ->
        [0] Nobody won
        [1] Winner: { $names }
       *[other] Winners: { $names }
    }
winners-you = You won
winners-not-you = You lost
winner-you = you
winner-seat = player { $number }
winner-bot = player { $number } (bot)
