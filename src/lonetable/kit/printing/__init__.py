"""What a game lays its printout out with."""
