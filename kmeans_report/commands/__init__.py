"""One module or package for each command, with what it prints."""
