"""The markbook: results by skill across all tests."""
