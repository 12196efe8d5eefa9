"""What both games' encounters share."""
