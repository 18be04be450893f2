"""Turns the results of ember-bench into a page, a comparison or the docs."""
