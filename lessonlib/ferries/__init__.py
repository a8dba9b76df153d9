"""The data of Marrow Bay Ferries, the fictional company that the course follows."""
