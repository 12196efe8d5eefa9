"""The players' own window, which follows a fight that is played in another."""
