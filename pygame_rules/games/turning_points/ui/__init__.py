"""How Turning Points is drawn and handled. Start reading at controls.py."""
