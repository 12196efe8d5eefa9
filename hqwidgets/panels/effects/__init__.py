"""A GM's own effects, weapons and armour: their words, our starters, and how one is picked."""
