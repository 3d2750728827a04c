"""One module or folder for each feature, with its commands, options and dialogs.

Each has an `install(context)`, is listed in `assembly.py`, and imports no other feature.
"""
