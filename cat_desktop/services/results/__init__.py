"""Loading the data for reports from the database."""
