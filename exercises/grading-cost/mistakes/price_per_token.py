"""The prices are for a million tokens"""


def people(answers, seconds_each, hourly_pay):
    hours = answers * seconds_each / 3600
    return hours, hours * hourly_pay


def llm_judge(answers, seconds_each, at_once, tokens, prices):
    hours = answers * seconds_each / at_once / 3600
    cost_each = tokens[0] * prices[0] + tokens[1] * prices[1]
    return hours, answers * cost_each
