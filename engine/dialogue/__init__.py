"""Stages 5 to 7: requests to a reply, through skills, with the dialogue's state."""
