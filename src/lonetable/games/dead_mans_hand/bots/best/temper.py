"""How much each consideration counts. Worth is in points: a dude is worth about six."""


class Temper:
    """The figures were tuned by play against `steady`."""

    def __init__(self) -> None:
        self.body = 3.7  # a model's worth, besides its reputation
        self.crux = 2.4  # and this, shared by the losses that its side can still bear
        self.wound = 0.57  # of its worth, shared by its hits
        self.heat = 0.75  # of what an enemy that has yet to act threatens, added to its worth
        self.follow_up = 0.9  # a later shot may find its target gone
        self.fear = 0.8  # of the harm that enemies can still do this turn
        self.dread = 0.3  # and of what they can do in the next
        self.decoy = 0.9  # of the harm that an enemy would else do to a friend, which is no new danger
        self.ambition = 0.26  # of the harm that it can do in the next turn
        self.push = 0.12  # for a stride towards the enemy
        self.impatience = 0.25  # each late turn adds this share to the push, and takes from the fear
        self.errand = 1.2  # for a stride towards the cell or the road
        self.healing = 1.0  # of a marker's worth, for removing it
        self.reload = 0.33  # the action that an empty gun will cost
        self.brawl = 1.1  # of a brawl's first round, since more may follow
        self.shelter = 0.55  # of the danger, that is left in a brawl
        self.crossing = 0.1  # of the danger at a spot that it only fires from
        self.activation = 1.15  # of the harm that a model could do, which an interruption gives up
        self.idleness = 0.24  # and this besides
        self.first_card = 0.5  # the price of the turn's first card, which is replaced
        self.next_card = 1.0
        self.haste = 0.04  # of a model's urgency, for each step up in its initiative card
