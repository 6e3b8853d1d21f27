"""PDFs, pictures and pages. Each maker takes plain data and returns bytes, so another process can run it."""
