"""`python -m pygame_rules`."""

from pygame_rules.cli import main

# Match workers import this module again where processes are spawned.
if __name__ == "__main__":
    raise SystemExit(main())
