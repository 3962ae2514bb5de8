"""Choosing and wording a reply with models: the estimator, the ranker and the generator."""
