"""Each judge gives the first fault of an answer, or None if the answer is right."""
