"""The main window and its screens: the frame that features put their parts in."""
