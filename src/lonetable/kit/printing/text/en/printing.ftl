notice = { $pages ->
        [one] { $pages } page
       *[other] { $pages } pages
    } of { $paper }. Print with Ctrl+P (⌘P on a Mac) at 100%, not "fit to page". The same window can save a PDF.
notice-cards = Pages { $first }–{ $last } are the cards. Print them on both sides, turning on the long edge, or only the odd ones if you use sleeves.
how-to-print = Print at 100%: a card is 63 by 88 mm. Print the cards on both sides, turning on the long edge, and cut from the front by the marks.
house-rules = House rules, which overrule the text:
other-pack = This is not the standard pack: what it adds is its own author's.
rules = Rules
fronts = fronts
backs = backs
tokens = Tokens to cut out
player = Player
name = Name
weapon = Weapon
long-text = Its rules are too long for a card: see "Long texts", after the cards.
long-texts = Long texts
error-too-many-to-print = This pack has { $count } cards with their copies, and a printout takes at most { $limit }. Lower the copies, or split the pack.
