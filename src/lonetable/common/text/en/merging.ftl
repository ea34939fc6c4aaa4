### Merging a backup.

error-backup-overtaken = A game was played on while the backup was being read, so nothing was changed. Bring the backup in again.
error-backup-too-large = The file is larger than { $limit } MB, so nothing was changed. Check that it is a backup. One so large can be brought in on the computer, with "lonetable restore --merge".
