"""Everything that is Qt. docs/architecture.md has the map of its layers."""
