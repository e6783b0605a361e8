"""What every layer shares: rounds, inputs, chance, recordings, searches and findings. It reads no files."""
