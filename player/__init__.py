"""Runs a demo: which algorithm, which step, which words. It knows no screen."""
