"""A whole fight: the rules of the other modules, applied in order to named characters."""
