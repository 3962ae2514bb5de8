"""Stage 1: text to words with tags, mentions, times and durations."""
