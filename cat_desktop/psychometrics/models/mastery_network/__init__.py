"""The default student model: mastery of each skill against a fixed standard."""
