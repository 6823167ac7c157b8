"""Tools: answers that are looked up or worked out, and worded from messages, with no chat model."""
