"""The `best` bot: it works out what each choice stands to win and lose."""
