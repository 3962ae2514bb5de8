"""The encoders' models in PyTorch, as they are trained. Tests hold that `graphturn.models` computes the same."""
