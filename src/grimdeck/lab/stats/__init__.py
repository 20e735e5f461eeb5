"""What is estimated from games, and how surely."""
