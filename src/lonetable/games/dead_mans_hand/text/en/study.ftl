study-length = Turns in the last scene
study-town = The good side's wins by town
study-rank = Models out of action, by rank
study-weapon = Models out of action, by weapon
