"""The bookkeeper for Dead Man's Hand played with miniatures: the game's own rules, without its map."""
