"""Pages and contact sheets of maps. Each game draws its own overlay on them."""
