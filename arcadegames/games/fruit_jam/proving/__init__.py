"""Whether a beach can be won, from either seat and wherever its baskets hop."""
