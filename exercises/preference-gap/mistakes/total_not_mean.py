"""Return the mean of the differences."""


def lead(tickets):
    differences = [claude - smol for claude, smol in tickets]
    return sum(differences)


def preference_gap(by_claude, by_smol):
    return lead(by_claude) - lead(by_smol)
