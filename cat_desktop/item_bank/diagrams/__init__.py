"""Diagrams that are computed from a template's parameters, as polylines and placed labels."""
