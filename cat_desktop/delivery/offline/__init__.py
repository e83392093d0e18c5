"""Offline delivery: one package file for the class, and one encrypted result per student."""
