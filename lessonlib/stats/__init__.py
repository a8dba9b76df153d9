"""Statistics for judging a judge. Every estimate carries its n and its interval."""
