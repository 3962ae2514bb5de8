"""Text to words with tags, mentions, times and durations."""
