from harness.program import run_program
from training.cli import main

if __name__ == "__main__":
    run_program(main)
