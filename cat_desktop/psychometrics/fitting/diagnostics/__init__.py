"""Diagnostics of a fitted model: item fit, classification reliability and Q-matrix validation."""
