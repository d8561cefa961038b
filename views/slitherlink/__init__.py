"""Pictures of Slitherlink."""
