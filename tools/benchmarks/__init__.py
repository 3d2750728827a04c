"""The groups of rows that tools/benchmark.py prints. Each module has `rows(bench)`."""
