"""The calibration wizard: from scored paper tests to a model for adaptive tests."""
