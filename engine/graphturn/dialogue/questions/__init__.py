"""Questions on knowledge: each is read as a query, which is then answered, or else said not to be understood."""
