dm-standing = When to ask
dm-standing-matter = { $matter ->
        [replies] When an enemy moves, shoots or plays a card
       *[routine] Initiative, and the Lawmen's marker
    }
dm-standing-order = { $order ->
        [worthwhile] Ask when it matters
        [always] Always ask
        [never] Never ask
        [for-me] Settle it for me
       *[by-hand] I decide
    }
dm-standing-hint = { $order ->
        [worthwhile] When a card, a duck or a quick shot is worth a thought by its odds.
        [always] Whenever you have any reply.
        [never] You give up all replies. It is quickest, and costs games.
        [for-me] High cards go to those with the most to gain. No card from your hand is spent.
       *[by-hand] You give out and swap cards, break ties and pick who recovers.
    }
dm-standing-limits = Between people every reply is asked, so that no pause betrays a card. With real cards you deal by hand.
dm-dont-ask = Don't ask:
dm-silence = { $silence ->
        [activation] this activation
        [unless-shot] unless attacked
       *[turn] this turn
    }
dm-ask-again = Ask me about replies again
dm-key-silence = No questions this activation, unless attacked, or this turn
