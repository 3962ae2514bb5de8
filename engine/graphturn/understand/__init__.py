"""Reading an utterance: its mentions, their links, its requests, and the claims of a reply."""
