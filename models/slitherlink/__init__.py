"""Slitherlink: one closed loop along grid lines, and numbers that count its sides."""
