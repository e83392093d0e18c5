"""The thresholds from which a mastery probability becomes a verdict."""

MASTERY_THRESHOLD = 0.8
NON_MASTERY_THRESHOLD = 0.2
MIN_RESPONSE_COUNT = 2
"""The number of responses that a verdict on a skill needs, except in a placement test."""
MAX_TOPIC_SKILL_COUNT = 15
"""A test of more skills is a placement test, and has no joint table of skill patterns."""
