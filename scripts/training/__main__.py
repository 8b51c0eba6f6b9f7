import sys

from harness.program import run_program
from training.cli import main

if __name__ == "__main__":
    sys.argv[0] = "train-network"  # Errors start with it.
    run_program(main)
