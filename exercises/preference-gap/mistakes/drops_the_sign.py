"""Keep the sign."""


def lead(tickets):
    differences = [abs(claude - smol) for claude, smol in tickets]
    return sum(differences) / len(differences)


def preference_gap(by_claude, by_smol):
    return lead(by_claude) - lead(by_smol)
