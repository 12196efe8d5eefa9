"""Who wins? `matchup` is what the two games share, and `jobs` is its long work."""
