"""A native Minesweeper. No module of this package is a public interface."""

__version__ = "1.0.0"
