error-lab-worker-lost = Один из процессов не запустился или был остановлен извне. Уменьшите --jobs и попробуйте ещё раз.
    .page = Партии прервались: возможно, не хватило памяти. Закройте другие программы и попробуйте ещё раз.
error-no-cluster-extra = Для --scheduler нужен Dask. Установите его: pip install "lonetable[cluster]"
error-no-scheduler = По адресу «{ $address }» планировщик Dask не отвечает. Запустите его или проверьте адрес, например tcp://127.0.0.1:8786.
error-no-workers = У планировщика { $address } нет исполнителей. Запустите их: dask worker { $address }
error-scheduler-lost = Планировщик { $address } перестал отвечать. Запустите его снова и повторите команду с тем же --seed.
error-batch-kills-workers = Несколько исполнителей завершились на одной и той же порции партий: возможно, им не хватает памяти.
error-other-version-at = На { $where } { $theirs ->
        [none] нет Lonetable
       *[other] стоит Lonetable версии { $theirs }
    }, а здесь — версия { $ours }. Установите везде одну версию.
