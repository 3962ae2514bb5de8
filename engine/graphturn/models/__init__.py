"""The models of a turn. Each loads on first use, and runs in ONNX Runtime unless a GPU is in use."""
