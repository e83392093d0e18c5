"""Calibration: from scored paper tests to a fitted, saved model."""
