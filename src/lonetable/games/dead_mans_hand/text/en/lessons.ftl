# The first gunfight's tips, one for each of the player's activations.

lesson-shoot = This one is yours. Pick an enemy to see your chance to hit, then fire.
    .rule = shooting
lesson-roll = { event-shot.tip }
    .rule = shooting
lesson-markers = Markers spoil a model's aim, and enough of them put it out. So finish off the wounded.
    .rule = nerve
lesson-moving = A model has three actions, so it can move and then fire. A moving target is harder to hit, and so is one close behind cover.
    .rule = moving
lesson-order = Each turn every model is dealt a card, and they act from the ace down. Shoot those who have yet to act.
    .rule = turn
lesson-cards = The cards in your hand are tricks, and cost no action. Each says when it is played.
    .rule = cards
lesson-closing = A pistol is deadliest at point blank, but so is theirs. Step in when a shot could end it.
    .rule = shooting
lesson-replies = You are asked to answer the enemy only when it is worth a thought. "When to ask" changes that.
    .rule = interruptions
