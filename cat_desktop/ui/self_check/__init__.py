"""A smoke test that drives the real windows, to verify that an installation is complete."""
