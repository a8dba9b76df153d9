"""One judge is more generous to both authors"""


def lead(tickets):
    differences = [claude - smol for claude, smol in tickets]
    return sum(differences) / len(differences)


def preference_gap(by_claude, by_smol):
    return lead([(c[0], s[1]) for c, s in zip(by_claude, by_smol)])
