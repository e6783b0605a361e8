"""What `preview` draws over a beach."""
