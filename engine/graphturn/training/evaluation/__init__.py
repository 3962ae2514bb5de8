"""Measures the engine on public data and on simulated visitors."""
