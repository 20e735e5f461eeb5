"""The effect language. A card's text goes through `parser` and `builder`, and becomes `verbs` that act."""
