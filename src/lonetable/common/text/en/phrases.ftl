error-phrase-word = "{ $word }" does not belong in "{ $phrase }". Write one of these there: { $choices }.
error-phrase-short = "{ $phrase }" stops too soon. Go on with one of: { $choices }.
error-phrase-long = "{ $phrase }" goes on too long at "{ $word }". Remove the rest, or put a comma between effects ({ $most } at most).
error-phrase-number = "{ $word }" in "{ $phrase }" needs a number. Give one from { $low } to { $high }, and not 0 for an effect.
error-phrase-card = "{ $word }" in "{ $phrase }" needs a card's id after it, in small Latin letters. Add the id.
error-pack-empty-rule = this rule does nothing. Give it an ability, or a text to apply by hand.
error-picture-kind = this is not a PNG, JPEG or WebP picture held in the pack. Choose the picture in the workshop, which puts it there.
error-picture-large = a picture may take { $kilobytes } KB and be { $side } pixels a side. Choose it in the workshop, which makes it smaller.
error-unknown-rule = "{ $option }" switches no rule of this pack. { $rules ->
        [none] It has no house rules: give a pack that has some.
       *[other] Choose from: { $rules }.
    }

rules-of-pack = House rules in force
option-at_hand = Card on trial
    .help = The id of a card that you begin with, or meet first.
