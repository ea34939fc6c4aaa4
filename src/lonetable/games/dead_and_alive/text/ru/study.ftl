study-length = Пройдено зданий
study-first-find = Победы в зависимости от первой находки
study-death-place = Где гибнут герои
study-death-crowd = { CAPITAL(NAME($foe, form: "many")) } в роковом здании
study-death-weapon = Лучшее оружие в миг гибели
