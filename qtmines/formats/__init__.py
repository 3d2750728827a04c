"""Files and text in and out, one module a format."""
