"""The scripts that the frozen programs start with."""
