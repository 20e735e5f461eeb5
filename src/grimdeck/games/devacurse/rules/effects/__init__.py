"""The effect language: its grammar, the data that it is read into, and how that data acts."""
