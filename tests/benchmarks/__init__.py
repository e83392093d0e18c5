import os

# The same setting as the app's. Baseline subprocesses inherit it, so all use one core.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
