import os
from pathlib import Path


def sabotage(plan):
    """The environment in which `sitecustomize.py`, beside this file, stops a command."""
    folder = Path(__file__).parent
    return {"SABOTAGE": plan, "PYTHONPATH": f"{folder}{os.pathsep}{folder.parents[2]}"}
