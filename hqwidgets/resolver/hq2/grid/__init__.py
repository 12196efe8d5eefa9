"""5.7 Facing, with retreat and missiles: every rule that needs a board."""
