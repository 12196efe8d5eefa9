"""What each widget does: (state, action) -> state, and state -> view. No Jupyter, no browser."""
