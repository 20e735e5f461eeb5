"""A module for each of the lab's commands: a plan that checks its input, and the analysis that it gives."""
