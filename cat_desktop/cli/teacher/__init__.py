"""The commands that only the full edition includes."""
