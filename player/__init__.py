"""Runs a lesson: which algorithm, which step, which words. It knows no screen."""
