"""What `grimdeck bench` measures."""
