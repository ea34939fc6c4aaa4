score-won = A win
daily-lines =
    Lonetable · { $game } · { $date }
    { $has_won ->
        [1] 🏆 Won
       *[0] 💀 Lost
    }, score { $points }{ $is_marked ->
        [1] , with help
       *[0] {""}
    }{ $is_first ->
        [1] {""}
       *[0] , not at the first try
    }
