"""Removal of personal data from everything that the app controls."""
