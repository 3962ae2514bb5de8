"""Days, clock times, lengths and repetitions, as people say them."""
