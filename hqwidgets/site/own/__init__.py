"""What a group's own book needs and ours does not. `docs/authors.md` is its guide."""
