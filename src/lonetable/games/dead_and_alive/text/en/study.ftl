study-length = Buildings entered
study-first-find = Wins by the first find
study-death-place = Where heroes die
study-death-crowd = { CAPITAL(NAME($foe, form: "plural")) } in the fatal building
study-death-weapon = The best weapon left at death
