"""Examples of open talk: for the listener, the generator, the ranker and the estimator."""
