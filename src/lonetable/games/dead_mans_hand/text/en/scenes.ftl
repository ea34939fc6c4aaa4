# Each line of `.special` is one rule in force.

scene-gunfight = The gunfight
    .opening = The shutters are closed and the clock says noon. This town has room for one gang.
    .goal = Be the last gang on the table.
    .special = A gang that has lost half its models tests Big Nerve at each turn's end, and loses if it fails.
    .good = One by one, the shutters open again.
    .bad = The town has new owners, and drinks are on the house.
    .draw = Only the undertaker has won anything today.
    .rule = goal
scene-standoff = The standoff
    .opening = Four rode in to rob the bank, and four walked out to meet them. Nobody has drawn yet.
    .goal = Put two of them out of action, and the rest may run.
    .special =
        The bosses open the first turn, the good one first.
        Cards come in turn 2: two for the good, three for the bad.
        A gang that has lost half may run at any turn's end.
    .good = The bank opens again after lunch.
    .bad = The safe is empty, and the dust is settling on the road.
    .draw = The banker crawls out from under his desk, and finds nobody to thank.
    .rule = goal
scene-jailbreak-1 = The quarrel
    .opening = Two newcomers asked after the wrong man in the wrong saloon. Now four of them stand outside it.
    .goal = Lose fewer dudes, or else take fewer markers.
    .special = Decks are not reshuffled: the scene ends when one can't deal.
    .good = The loudest of the locals is going to spend the night in a cell.
    .bad = The newcomers lie in the dust, but the shots have woken the sheriff.
    .draw = Both pairs back away. Nobody thinks it is over.
    .rule = jailbreak
scene-jailbreak-2 = The street fight
    .opening = A riot is just the thing to draw the law out of the jail, and the saloon is glad to oblige.
    .goal = Put half of the other side out of action.
    .special =
        No bosses or gunhands.
        If a deck runs out twice, reputation removed decides.
    .good = The street is cleared, and the guards have time to load.
    .bad = The law has fallen back to the jail, and is counting its bullets.
    .draw = Both sides drag off their wounded.
    .rule = jailbreak
scene-jailbreak-3 = The rescue
    .opening = The gallows is finished, and the whole gang has come to say that it will not be needed.
    .goal = Bad: open the cell and get the prisoner out by the road. Good: stop him.
    .special =
        A friend within 5 cm of the prisoner frees him for one action.
        Until then he can't act or be attacked.
        A wipe-out or a failed Big Nerve test also ends it.
    .good = The law has kept what it held.
    .bad = The cell door swings in the wind.
    .draw = Nobody is left who cares about the keys.
    .rule = jailbreak
scene-feud-1 = The duel
    .opening = It began with a card and a remark about a lady. It goes on at twenty paces.
    .goal = Shoot the other down, or have fewer markers after six rounds.
    .special =
        Draw towards 21. The higher total shoots first, with the difference as its bonus.
        Against a bust you shoot at +4, and 21 adds +2.
    .good = Honour is satisfied. The loser's friends are not.
    .bad = The cheat was quicker too. Nobody will forget it.
    .draw = A great deal of lead, and nothing settled.
    .rule = duel
scene-feud-2 = The reckoning
    .opening = Another duel has been arranged, and this time both sides have filled the windows.
    .goal = Put two of the other side out of action.
    .special =
        No bosses.
        In the first turn only the duellists act, with one shot each.
    .good = The other side slips out by the back doors, swearing revenge.
    .bad = Two more graves, and two more reasons.
    .draw = The score is even, which suits nobody.
    .rule = feud
scene-feud-3 = The final battle
    .opening = Nobody remembers the card any more. Everybody has come.
    .goal = Wipe out the other gang, or break its nerve.
    .special = A gang that has lost half its models tests Big Nerve at each turn's end, and loses if it fails.
    .good = The feud is buried, along with those who kept it.
    .bad = The feud is over, because only one side is left to hold it.
    .draw = The feud has outlived both families.
    .rule = feud
scene-stranger-1 = A warm welcome
    .opening = Three regulars have drunk enough to have some fun with the man in the worn coat.
    .goal = Good: put all three out, or see the last one run. Bad: put the stranger out.
    .special =
        The three are drunk until one falls: two actions each, and last among equal cards.
        The stranger draws two initiative cards while more than one foe stands.
        If his deck runs out, it is a draw.
        The odds are against him: he wins about one game in seven, and can often draw by keeping his distance.
    .good = The stranger asks again where he can find a room.
    .bad = They never did learn his name. His friends will teach them.
    .draw = The stranger tips his hat and walks on.
    .rule = stranger
scene-stranger-2 = The ambush
    .opening = It is breakfast time, and there is a man with a gun round every corner.
    .goal = Bad: put three out of action. Good: put out two.
    .special =
        In the first turn only three good models get cards. The rest act last and can't interrupt.
        The bad boss keeps out of it until the turn after his first loss.
    .good = The plotters scatter, and the coffee is still warm.
    .bad = By noon there are three empty chairs.
    .draw = The plot has cost both sides too much.
    .rule = stranger
scene-stranger-3 = The showdown
    .opening = Two walk up the street against a whole gang, which is laughing. It has not counted the rest.
    .goal = Wipe out the other gang, or break its nerve.
    .special =
        In the first turn the good side counts as aces, and the small bad group sits out.
        From the second turn the hidden man may step out, 20 cm or more from enemies.
        A jack, queen, king or ace calls the rest at a turn's end. After the third turn they come anyway.
    .good = The town is its own again. Nobody sees the stranger leave.
    .bad = The last who dared are gone, and the town lowers its eyes.
    .draw = The wind has the street to itself.
    .rule = stranger

## What carries over to the next scene

carried-card = The { NAME($gang) } start with one more card in hand.
carried-duellist = The { NAME($gang) } have lost their duellist, and muster { $points } reputation instead of { $usual }.
carried-stranger = The stranger has fallen, so the { NAME($gang) } go on without a gunhand.
