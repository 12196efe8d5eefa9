"""An author's own function as an example: its arguments, its results and its faults."""
