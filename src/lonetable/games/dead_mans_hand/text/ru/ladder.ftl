# The parts of a score, and the ladder's rungs.

score-fallen = Выбито чужой репутации
score-standing = Уцелело своей репутации

rung-greenhorns = Желторотые
    .hint = Малая перестрелка. Репутации у них меньше на { $edge }.
rung-fair-fight = Честный бой
    .hint = Перестрелка на равных.
rung-night-watch = Ночной караул
    .hint = Удержите тюрьму. Репутации у них больше на { $edge }.
rung-raiders = Налётчики
    .hint = Последняя сцена налёта, на равных.
rung-hired-guns = Наёмники
    .hint = Перестрелка. Репутации у них больше на { $edge }.
rung-bad-blood = Кровная вражда
    .hint = Развязка вражды. Репутации у них больше на { $edge }.
rung-leaderless = Без главаря
    .hint = Вражда без боссов. Репутации у них больше на { $edge }.
rung-siege = Осада
    .hint = Удержите тюрьму. Репутации у них больше на { $edge }.
rung-outgunned = В меньшинстве
    .hint = Перестрелка. Репутации у них больше на { $edge }.
rung-high-noon = Ровно в полдень
    .hint = Перестрелка. Репутации у них больше на { $edge }.
