"""`build.py bench`. docs/benchmarks.md says what each figure means."""
