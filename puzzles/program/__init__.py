"""Watching any Python file run. The model is the Player of its recording."""
