### The lists of saved games.

show-older = Show more ({ $count } older)
