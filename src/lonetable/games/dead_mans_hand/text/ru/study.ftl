study-length = Ходов в последней сцене
study-town = Победы хороших по городкам
study-rank = Выбывшие бойцы по рангу
study-weapon = Выбывшие бойцы по оружию
