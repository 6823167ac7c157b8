"""The nodes of the graph. Each takes the state and the run, and returns what it changes in the state."""
