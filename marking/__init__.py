"""Marks a folder of pupils' files: each meets the same cases, in a child process of its own."""
