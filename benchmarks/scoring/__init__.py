"""The figures that `benchmarks.score` prints."""
