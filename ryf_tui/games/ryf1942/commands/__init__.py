"""All that reads typed text: each command's declaration, its form's defaults, and binding names to pieces."""
