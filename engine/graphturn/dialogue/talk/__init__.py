"""Open conversation: what the speaker likes and wishes for, suggestions, and replies that the generator words."""
