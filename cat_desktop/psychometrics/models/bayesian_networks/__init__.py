"""Import and export of models as Bayesian network files, through pgmpy (a slow import)."""
