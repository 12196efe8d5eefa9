"""Tables, maps and saved games, read and written."""
