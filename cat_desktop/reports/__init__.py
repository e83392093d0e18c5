"""The contents of reports, independent of their presentation."""
