"""Hosted sessions over the local network."""
