"""Examples for the reader, from public data, from written conversations and from templates."""
