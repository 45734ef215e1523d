"""The computer's side of Turning Points. Start reading at opponent.py."""
