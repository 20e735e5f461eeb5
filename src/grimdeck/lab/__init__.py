"""The playtest lab: bots play many games, and the results come with their uncertainty."""
