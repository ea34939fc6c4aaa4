"""The parts from which a game lays out its printout."""
