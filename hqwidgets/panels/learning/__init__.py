"""For the new player: practice at the end of each chapter, and a guided first fight."""
