"""Simulation and cross-validation."""
