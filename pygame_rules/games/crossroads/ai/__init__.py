"""The computer's side of Crossroads. Start reading at opponent.py."""
