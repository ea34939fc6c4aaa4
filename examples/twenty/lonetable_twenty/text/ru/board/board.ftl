twenty-banked = В копилке
twenty-at-stake = На кону
twenty-turns-left = Осталось ходов
twenty-goal = Цель: { $goal }
