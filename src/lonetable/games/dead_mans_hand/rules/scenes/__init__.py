"""What a scene's clauses mean for a game in progress. These modules read the state, and push no steps."""
