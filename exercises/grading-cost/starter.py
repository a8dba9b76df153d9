def people(answers, seconds_each, hourly_pay):
    return 0, 0  # Step 1


def llm_judge(answers, seconds_each, at_once, tokens, prices):
    return 0, 0  # Step 2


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
