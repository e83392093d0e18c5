"""The student's screens, from login to results."""
