"""What `preview` draws over a mine."""
