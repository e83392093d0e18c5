"""An adaptive maths test that a school can own."""

__version__ = "0.2.0"
