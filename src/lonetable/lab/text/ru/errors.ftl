error-lab-worker-lost = Один из процессов не запустился или был остановлен извне. Уменьшите --jobs и попробуйте ещё раз.
error-side-count = Сравнивать можно от 2 до { $most } вариантов, а задано { $count }. Назовите варианты, например «lives=15», «fair» или «bot=best», либо добавьте --vary.
error-no-such-player = Игрока { $player } нет: мест по этим правилам — { $seats }.
error-nothing-to-vary = Не указано, что менять. Добавьте, например, --vary lives=10..40.
error-vary-twice = Параметр { $option } указан дважды. Перечислите все его значения сразу, через запятую.
error-vary-empty = «{ $text }» не даёт ни одного значения: диапазон пуст. Напишите { $option }=ОТ..ДО или значения через запятую.
error-search-too-large = Вариантов правил выходит { $count }, а предел — { $most }. Меняйте меньше параметров или задайте шаг, например lives=10..40:5.

error-no-cluster-extra = Для --scheduler нужен Dask. Установите его: pip install "lonetable[cluster]"
error-no-scheduler = По адресу «{ $address }» планировщик Dask не отвечает. Запустите его или проверьте адрес, например tcp://127.0.0.1:8786.
error-no-workers = У планировщика { $address } нет исполнителей. Запустите их: dask worker { $address }
error-scheduler-lost = Планировщик { $address } перестал отвечать. Запустите его снова и повторите команду с тем же --seed.
error-batch-kills-workers = Несколько исполнителей завершились на одной и той же порции партий: возможно, им не хватает памяти.
error-other-version = У исполнителя Lonetable версии { $theirs }, а здесь — { $ours }. Установите везде одну версию.
error-other-version-at = На { $where } { $theirs ->
        [none] нет Lonetable
       *[other] стоит Lonetable версии { $theirs }
    }, а здесь — версия { $ours }. Установите везде одну версию.
