"""The simulation alone: rounds, inputs, chance, recordings and searches. It knows nothing of maps."""
