"""The panels of HQ2, and the parts of views that they share."""
