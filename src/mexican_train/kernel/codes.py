"""The kernel's limits, and its numbers for moves. This and `translation` load without Numba."""

SEATS = 14
MEXICAN = SEATS
TRAINS = SEATS + 1
NUMBERS = 19
TILES = NUMBERS * (NUMBERS + 1) // 2
LONGEST_PLAN = 63

# A tile is `near << 5 | far`, and its play is `train << 10 | tile`.
NONE, DRAW, PASS = -1, -2, -3
