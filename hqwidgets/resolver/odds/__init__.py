"""Who would win, in either game: exactly where that is possible, and otherwise by playing."""
