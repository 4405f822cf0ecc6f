"""Learn to play: one round of the classic game for two, on an arranged deal.

The learner may make any legal move. The deal is such that every way through it meets every topic.
"""
