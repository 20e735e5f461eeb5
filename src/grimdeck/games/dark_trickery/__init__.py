"""Dark Trickery, a co-operative trick-taking game. Rule numbers are those of `rulebook.md`."""
