"""A turn: the scene, the state, the skills and the commit."""
