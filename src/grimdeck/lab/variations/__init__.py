"""What a designer may ask: settings to vary, things to leave out, targets, and set-ups side by side."""
