"""Builds the table or the formula that `best` plays by. It needs NumPy, and so is never compiled.

The table is filled backwards from the last building, by buildings left, lives, zombies and kit: the bag and the party.
Where not every kit fits, it holds the likeliest, and a rarer one counts as the nearest smaller one. It then also limits
the companions in a kit, their lives and the hero's, and takes a usual risk and spread for fire. A large party's fights,
and any fight in the last building, are worked out by the model in chances/ instead.
"""
