"""The name index: finds the entities that a name may mean, without scanning all names."""
