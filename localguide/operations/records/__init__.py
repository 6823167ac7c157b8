"""What is stored about use: conversations and counts."""
