"""For each of the lab's calls, its plan and the answer that it gives."""
