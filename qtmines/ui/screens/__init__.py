"""What fills the main window."""
