print-contents-dungeon = Every card with its back, hero sheets, tokens and the rules.
