"""Walk sheets: cutting a figure's frames out of one picture, and the mistakes in doing so."""
