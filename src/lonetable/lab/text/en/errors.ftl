error-side-count = A comparison takes from 2 to { $most } sides, and this has { $count }. Name sides such as "lives=15", "fair" or "bot=best", or use --vary.
    .page = A comparison takes from 2 to { $most } sides, and this has { $count }.
error-no-such-player = There is no player { $player }: these rules seat { $seats }.
error-nothing-to-vary = No option is given to change. Add one, such as --vary lives=10..40.
    .page = Choose at least one rule that the search may change.
error-vary-twice = { $option } is varied twice. Give all its values at once, with commas.
error-vary-empty = "{ $text }" gives no values: the range is empty. Write { $option }=LOW..HIGH, or values with commas.
error-search-too-large = That is { $count } rule sets, and the limit is { $most }. Vary fewer options, or take strides, such as lives=10..40:5.
    .page = That is { $count } rule sets, and the limit is { $most }. Change fewer rules, or narrow their ranges.

error-other-version = A worker has Lonetable version { $theirs }, and this is { $ours }. Install one version everywhere.
error-no-survey = { $rivals ->
        [1] Cards are compared by the whole party's wins, which rivals don't have. Choose a game for one, or a shared one.
       *[0] This game's cards can't be tried one by one. Compare whole packs instead.
    }
error-survey-too-large = The pack has { $count } cards of its own, and { $most } can be tried at once. Try a part of it, as an add-on.
