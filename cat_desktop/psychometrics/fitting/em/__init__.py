"""Expectation-maximization estimators."""
