import sys
from pathlib import Path

# The packaging scripts import each other as top-level modules.
sys.path.append(str(Path(__file__).parents[2] / "packaging"))
