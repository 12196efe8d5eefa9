"""The facing board: its state, its editor, its picture, its view and the book's scenes."""
