"""PDF files. `reader` has the steps from pages to a document."""
