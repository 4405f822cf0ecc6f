"""Clubs: the roster, who sits at which table, and who is doing best. Pure values and functions."""
