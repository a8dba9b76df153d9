"""That is the time in minutes."""


def people(answers, seconds_each, hourly_pay):
    hours = answers * seconds_each / 60
    return hours, hours * hourly_pay
