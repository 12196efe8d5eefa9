"""The page of house rules, and the reader's own tables."""
