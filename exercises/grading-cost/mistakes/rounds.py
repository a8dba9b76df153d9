"""Don't round."""


def people(answers, seconds_each, hourly_pay):
    hours = answers * seconds_each / 3600
    return hours, round(hours * hourly_pay, 2)


def llm_judge(answers, seconds_each, at_once, tokens, prices):
    hours = answers * seconds_each / at_once / 3600
    reading = tokens[0] * prices[0] / 1_000_000
    writing = tokens[1] * prices[1] / 1_000_000
    return hours, answers * (reading + writing)
