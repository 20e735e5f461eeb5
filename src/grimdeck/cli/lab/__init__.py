"""The lab's commands, and how their answers are printed."""
