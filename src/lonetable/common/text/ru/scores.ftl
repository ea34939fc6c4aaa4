score-won = Победа
daily-lines =
    Lonetable · { $game } · { $date }
    { $has_won ->
        [1] 🏆 Победа
       *[0] 💀 Поражение
    }, счёт { $points }{ $is_marked ->
        [1] , с помощью
       *[0] {""}
    }{ $is_first ->
        [1] {""}
       *[0] , не с первой попытки
    }
