"""What the chat model is asked to write, and the checks on what it wrote."""
