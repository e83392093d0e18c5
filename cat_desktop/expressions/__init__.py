"""Parsing, evaluation, comparison and printing of typed mathematical expressions."""
