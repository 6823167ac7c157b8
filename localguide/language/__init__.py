"""Reading and writing text in any language: messages, numbers, money, dates and hours."""
