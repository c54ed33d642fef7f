"""A run folder: its layout, and saving, finding and loading it."""
