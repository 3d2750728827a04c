"""One module or folder for each feature, with its commands, options, activities and dialogs.

Each has an `install(context)`, is listed in `assembly.py`, and imports no other feature. A late
feature declares its commands in `install`, and names the rest of its code through `late`.
"""
