"""Drivers and checks for real windows."""
