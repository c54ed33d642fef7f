"""Sentences, numbers and lists as people read them."""
