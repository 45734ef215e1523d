"""How Crossroads is drawn and handled. Start reading at controls.py."""
