"""What the review page is sent, and the queue in which it is worked out."""
