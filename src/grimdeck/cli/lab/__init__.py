"""The lab's commands, and how their results are printed."""
