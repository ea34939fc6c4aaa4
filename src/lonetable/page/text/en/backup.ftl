backup = Backup
backup-on-computer = Your games are kept on the computer that runs Lonetable.
