def people(answers, seconds_each, hourly_pay):
    hours = answers * seconds_each / 3600
    return hours, hours * hourly_pay


def llm_judge(answers, seconds_each, at_once, tokens, prices):
    hours = answers * seconds_each / at_once / 3600
    reading = tokens[0] * prices[0] / 1_000_000
    writing = tokens[1] * prices[1] / 1_000_000
    return hours, answers * (reading + writing)


PEOPLE = dict(answers=2000, seconds_each=90, hourly_pay=20)
JUDGE = dict(
    answers=2000,
    seconds_each=3,
    at_once=10,
    tokens=(400, 60),
    prices=(3, 15),
)

if __name__ == "__main__":
    hours, cost = people(**PEOPLE)
    print(f"People: {hours:.2f} hours, £{cost:,.2f}")
    hours, cost = llm_judge(**JUDGE)
    print(f"Judge:  {hours:.2f} hours, £{cost:,.2f}")
