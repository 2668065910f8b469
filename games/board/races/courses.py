"""The special fields of the three boards."""

# Snakes and ladders
SIDE = 7
TOP = SIDE * SIDE
LADDERS = {3: 16, 8: 23, 26: 39, 29: 44}
SNAKES = {19: 6, 33: 11, 40: 15, 47: 35}

# The racecourse
PAST_THE_POST = 35
BLACK = (5, 12, 19, 26, 33)
ORANGE = (2, 9, 16, 23, 30)
THROWN_BY_HURDLE = {7: 4, 14: 18}
SPUR = 21
LAST_HURDLE = 28

# The goose
POND = 63
GEESE = (5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59)
BRIDGE, INN, WELL, MAZE, PRISON, DEATH = 6, 19, 31, 42, 52, 58
SENDS_TO = {BRIDGE: 12, MAZE: 30, DEATH: 0}
FLYING_STARTS = {(3, 6): 26, (4, 5): 53}
