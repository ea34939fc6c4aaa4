error-odds-other-game = Для { $game } таких расчётов нет. Выберите из списка: { $games }.
error-odds-other-flag = Ключ { $flag } не относится к { $game }. Выберите из списка: { $flags }.
error-odds-missing-flag = Не указан ключ { $flag }. Добавьте его с целым числом от { $low } до { $high }.
error-odds-missing-choice = Не указан ключ { $flag }. Выберите из списка: { $choices }.
error-odds-other-question = Ключ { $flag } не сочетается с { $subject }. Уберите один из них.
