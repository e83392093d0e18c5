"""Widgets and layout helpers shared by all screens."""
