"""Item templates, their generation and scoring, and bank files."""
