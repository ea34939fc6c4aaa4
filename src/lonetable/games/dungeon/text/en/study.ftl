study-length = Rounds
study-hero = Wins by hero
study-quest = Wins by quest
study-treasure = Wins by treasure held at the end
    .hint = Heroes who last longer gather more, so compare the treasures with each other.
study-death-place = Where heroes die
study-death-level = Level at death
