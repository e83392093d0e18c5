"""The pipeline from score sheets to a response matrix."""
