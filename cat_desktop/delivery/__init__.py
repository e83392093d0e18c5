"""Delivery of sessions to other devices, over the network or as an offline package."""
