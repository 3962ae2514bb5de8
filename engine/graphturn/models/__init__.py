"""Neural models. They load on first use, so importing this package does not import torch."""
