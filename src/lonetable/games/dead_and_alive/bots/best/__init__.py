"""The `best` bot, which plays by the table that solver/ builds. docs/advice.md explains the table."""
