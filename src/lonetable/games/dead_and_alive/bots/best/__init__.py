"""The solver, and the `best` bot that plays by its table. docs/advice.md explains the model."""
