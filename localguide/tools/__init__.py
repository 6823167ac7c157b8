"""Weather, time, money and sums: read from the question and worded from templates, with no model."""
