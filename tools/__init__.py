"""Scripts for the people who maintain the course."""
