print-contents-dead-and-alive = A city sheet to draw on, the tables and the rules.
