"""Rating sheets and lists of answers, as people really save them."""
