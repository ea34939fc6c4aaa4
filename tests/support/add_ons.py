"""Small add-ons, as people write them."""

MONSTERS = b"Kind,Name,Breed,Melee,Special,HP\nmonster,Rat,beast,1,,1\nmonster,Ghoul,undead,2,hurt: mend 1,3\n"
BIG_RAT = b"kind,name,breed,melee,life\nmonster,Rat,beast,1,9\n"
KNIGHT = b"kind,name,melee,magic,speed,treasures,boons\nhero,Knight,3/3/4/4,1/1/1/2,2/2/3/3,2,2\n"
SECOND_BOSS = b"kind,name,breed,melee,life,boss\nmonster,Rat King,beast,4,5,yes\n"
