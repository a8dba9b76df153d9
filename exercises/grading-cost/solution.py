def people(answers, seconds_each, hourly_pay):
    hours = answers * seconds_each / 3600
    return hours, hours * hourly_pay


def llm_judge(answers, seconds_each, at_once, tokens, prices):
    hours = answers * seconds_each / at_once / 3600
    cost_each = (tokens[0] * prices[0] + tokens[1] * prices[1]) / 1_000_000
    return hours, answers * cost_each


PEOPLE = dict(answers=2000, seconds_each=90, hourly_pay=20)
JUDGE = dict(answers=2000, seconds_each=3, at_once=10, tokens=(400, 60), prices=(3, 15))

if __name__ == "__main__":
    for name, (hours, cost) in [("people", people(**PEOPLE)), ("judge", llm_judge(**JUDGE))]:
        print(f"{name:8}{hours:8.2f} hours   £{cost:,.2f}")
