error-lab-worker-lost = A worker process could not start, or was stopped from outside. Try again with fewer --jobs.
error-side-count = A comparison takes from 2 to { $most } sides, and this has { $count }. Name sides such as "lives=15", "fair" or "bot=best", or use --vary.
error-no-such-player = There is no player { $player }: these rules seat { $seats }.
error-nothing-to-vary = No option is given to change. Add one, such as --vary lives=10..40.
error-vary-twice = { $option } is varied twice. Give all its values at once, with commas.
error-vary-empty = "{ $text }" gives no values: the range is empty. Write { $option }=LOW..HIGH, or values with commas.
error-search-too-large = That is { $count } rule sets, and the limit is { $most }. Vary fewer options, or take strides, such as lives=10..40:5.

error-no-cluster-extra = --scheduler needs Dask. Install it: pip install "lonetable[cluster]"
error-no-scheduler = No Dask scheduler answers at "{ $address }". Start one, or check the address, such as tcp://127.0.0.1:8786.
error-no-workers = The scheduler at { $address } has no workers. Start some: dask worker { $address }
error-scheduler-lost = The scheduler at { $address } has stopped answering. Start it again, and repeat the command with the same --seed.
error-batch-kills-workers = Several workers ended while playing one batch, perhaps for lack of memory. Give them more.
error-other-version = A worker has Lonetable version { $theirs }, and this is { $ours }. Install one version everywhere.
error-other-version-at = { $where } has { $theirs ->
        [none] no Lonetable
       *[other] Lonetable version { $theirs }
    }, and this is version { $ours }. Install one version everywhere.
