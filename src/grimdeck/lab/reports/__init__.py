"""Reports: what each says, and how it is drawn as one HTML file."""
