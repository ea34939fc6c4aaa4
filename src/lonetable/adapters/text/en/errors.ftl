error-lab-worker-lost = A worker process could not start, or was stopped from outside. Try again with fewer --jobs.
    .page = The games stopped short, perhaps for lack of memory. Close other programs, and try again.
error-no-cluster-extra = --scheduler needs Dask. Install it: pip install "lonetable[cluster]"
error-no-scheduler = No Dask scheduler answers at "{ $address }". Start one, or check the address, such as tcp://127.0.0.1:8786.
error-no-workers = The scheduler at { $address } has no workers. Start some: dask worker { $address }
error-scheduler-lost = The scheduler at { $address } has stopped answering. Start it again, and repeat the command with the same --seed.
error-batch-kills-workers = Several workers ended while playing one batch, perhaps for lack of memory. Give them more.
error-other-version-at = { $where } has { $theirs ->
        [none] no Lonetable
       *[other] Lonetable version { $theirs }
    }, and this is version { $ours }. Install one version everywhere.
