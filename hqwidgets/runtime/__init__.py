"""A widget in use: its messages, its links, and the wire to the page."""
