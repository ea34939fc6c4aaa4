backup = Резервная копия
backup-on-computer = Ваши партии хранятся на компьютере, где запущен Lonetable.
