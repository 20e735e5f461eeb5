"""What a game builds its terminal board from. The commands that use a board are in `cli`."""
