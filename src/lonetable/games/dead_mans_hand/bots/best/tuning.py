"""The weights of what `best` considers. Worth is in points: a dude is worth about six."""


class Tuning:
    """The figures were tuned by play against `steady`."""

    def __init__(self) -> None:
        # What a model is worth.
        self.base_worth = 3.7  # added to its reputation
        self.loss_stake = 2.4  # added too, divided by the losses that its side has left
        self.marker_share = 0.57  # the share of its worth that its hits stand for together
        self.priority = 0.75  # the share of its threat that is added for an enemy that has yet to act
        # Shots and brawls.
        self.follow_up = 0.9  # the discount on each later shot, whose target may be gone
        self.brawl = 1.1  # times a brawl's first round, since more may follow
        self.healing = 1.0  # times a marker's worth, for removing it
        self.reload = 0.33  # the cost of the action that an empty gun needs
        # Where to stand.
        self.danger_now = 0.8  # times the harm that enemies can still do this turn
        self.danger_next = 0.3  # times the harm that they can do next turn
        self.overlap = 0.9  # the share not counted of harm that an enemy would otherwise do to a friend
        self.harm_next = 0.26  # times the harm that the model can do next turn
        self.advance = 0.12  # for a stride towards the enemy
        self.objective = 1.2  # for a stride towards what an ending asks of it
        self.nearing = 8.0  # for each unit by which the log of that distance falls, so the last strides count most
        self.arrival = 8.0  # for being in the place that an ending asks it to reach or to hold
        self.impatience = 0.25  # the share by which each late turn raises the advance and lowers the danger
        self.shelter = 0.55  # the share of the danger that remains in a brawl
        self.crossing = 0.1  # the share of the danger at a spot that the model only fires from
        # Interruptions and cards.
        self.activation = 1.15  # times the harm that a model could do, for the activation that it gives up
        self.idleness = 0.24  # the fixed cost of a lost activation
        self.first_card = 0.25  # the cost of the turn's first card, which is replaced
        self.next_card = 1.0  # the cost of each further card
        self.haste = 0.04  # times a model's urgency, for each step up in its initiative card
        # The standard error of a choice's worth. The search spends its steps where it is large.
        self.objective_doubt = 1.3  # of a plan or a move, in a scene with objectives
        self.set_up_doubt = 1.0  # of a gang, an end of the street or a group's size
        self.plan_doubt = 0.65
        self.reply_doubt = 0.35  # and of a place to start, or a change of initiative cards
        self.least_doubt = 0.15
