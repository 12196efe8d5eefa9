"""The sizes past which input is refused, so that no request can hang a phone."""

DICE = 2_000
BODY_POINTS = 100_000
SKULL_VALUE = 20
DOUBLINGS = 10
TABLE_ROWS = 30
ROW_TEXT = 300
ATTACKS = 30
WOUNDS = 30
# On one fighter, and in the house rules. They keep as many weapons, and as much armour.
EFFECTS = 100
TURNS = 1_000
WEAPONS = 20
RANK = 100
LEVEL = 100
DAYS = 365
# Odds that add up several attacks are refused past this many possible totals.
OUTCOMES = 20_000
# An exact fight is refused past this much work, in steps of a few nanoseconds each.
FIGHT_WORK = 600_000_000
FIGHTS = 1_000_000
SIMULATED_ROUNDS = 200
FIGURES = 200
BOARD_SIDE = 200
WALLS = 20_000
MARKERS = 1_000
COORDINATE = 100_000
ROUNDS = 1_000_000
MOVEMENT = 1_000
NAME = 40
NOTE = 500
QUEST_TEXT = 10_000
# PostQuimeria: scores and table results run as far below 0 as above it.
SCORE = 1_000
TALLIED_WOUNDS = 100_000
RESULT_ROWS = 500
NARRATION = 2_000
OWN_TABLES = 50
