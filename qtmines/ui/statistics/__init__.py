"""The statistics dialog and its pages."""
