"""Whether a beach can be won, from each seat and wherever its baskets hop."""
