import sys
from pathlib import Path

# packaging/ is a folder of scripts, not a package; last, so that it can shadow nothing.
sys.path.append(str(Path(__file__).resolve().parents[2] / "packaging"))
