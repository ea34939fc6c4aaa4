twenty-banked = В копилке
twenty-at-stake = На кону
twenty-turns-left = Ходов
twenty-goal = Цель: { $goal }
twenty-log = Хроника
