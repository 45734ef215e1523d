"""A record for use elsewhere: pictures and embeds."""
