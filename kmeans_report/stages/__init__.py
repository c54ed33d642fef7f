"""The stages of a run, one package each. `pipeline.py` calls them in order."""
