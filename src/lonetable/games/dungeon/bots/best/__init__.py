"""The `best` bot, and the chances to win that hints and reviews show."""
