"""The deductions that a class is shown, each with its reason."""
