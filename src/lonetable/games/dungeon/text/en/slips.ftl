## Notes on a valid pack. `$word` is the effect, as it is typed.

error-slip-never-on-monster = this never happens, since a monster's card counts only while it is fought. Choose a trigger of the fight, such as fight, hit, hurt or kill.
error-slip-never-in-fight = this never happens, since it needs a fight and can come only outside one. Change the trigger or the condition.
error-slip-short-curse = this never happens, since a curse of 1 turn is gone before the next one starts. Write gain, or raise turns.
error-slip-wrong-place = this does nothing in this kind of location. The shop is only on the Entrance, which has no peril roll and never moves. Change the phrase, or put it on another card.
error-slip-no-monster = { $word } does nothing here, since no living monster is being fought. To wound or heal the hero, write wound or heal.
error-slip-turn-over = { $word } does nothing here, since finishing a quest ends the turn. For a lasting bonus, give loot.
error-slip-guardian = { $word } does nothing on a guardian: it is only for monsters from the peril deck. Remove it.
error-slip-only-in-fight = { $word } does nothing here, since it does not count at the moment of a fight when this holds. Drop the condition, or put it on a location or a curse.
error-slip-least-blow = this does nothing, since a blow always deals at least 1 wound and no card of the pack raises { $word }. To change how often blows land, change a score, as in "always if defending: melee +1".
error-slip-never-spent = always never uses a consumable up, so this works for as long as the card is held. For one turn's bonus, start with use.
error-slip-helps-hero = this raises the hero's { $word }, not the monster's. For a stronger monster, raise its own score, lower the hero's, or write harm +1.
error-slip-heals-hero = heal heals the hero, not the monster. To heal the monster, write mend.
error-slip-no-rescue = the hero still dies, since only heal saves them. To save them, add heal 1.
error-slip-no-points = this changes rolls but not action points, which are counted before it. To change those, write points.
error-slip-no-terrain = this never happens, since no location of the pack has that terrain. Give it to some.
error-slip-no-category = this never happens, since no card of the pack is of that category. Give it to some.
error-slip-endless = this can set itself off without end, in a chain of: { $cards }. The game stops it after { $times } times in a turn. Add once, or a cost.
