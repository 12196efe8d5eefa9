"""The panels of PostQuimeria."""
