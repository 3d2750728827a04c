"""Building the installers. docs/releasing.md describes the steps."""
