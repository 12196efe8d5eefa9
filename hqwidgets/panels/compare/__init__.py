"""Several results side by side: the `Compare` widget, and the pins of the other tools."""
