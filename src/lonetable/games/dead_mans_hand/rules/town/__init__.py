"""The table: walls, cover, sight and paths, in whole millimetres."""
