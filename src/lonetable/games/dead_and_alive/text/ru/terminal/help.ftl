### This game's part of `--help`. Each text fills { $games } in the message of the same name in cli/text.

help-flag-count = 10 000 в dead-and-alive
help-solve = «Живых и мёртвых»
    .usage = dead-and-alive
    .more = Без выживших и коктейлей Молотова ответ точен.
help-odds =
    .more = В dead-and-alive это шанс выжить в бою при лучшей игре.

## The flags of `odds`

help-odds-zombies = Сколько зомби нападает.
    .value = N
help-odds-enemy = Их вид, если в наборе их несколько.
    .value = ID
help-odds-lives = Жизни героя. По умолчанию столько, сколько в начале партии.
    .value = N
help-odds-weapon = Оружие в рюкзаке героя. Повторите для каждого.
    .value = ID
help-odds-companion = Спутник и, если есть, его оружие. Повторите для каждого.
    .value = N[:ID]
