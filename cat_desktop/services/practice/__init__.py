"""Personal practice: an assignment with feedback, whose answers are never evidence."""
