"""Keep, from a completion's token probabilities, those at the verdict."""

import math
import re
from bisect import bisect_right
from itertools import accumulate

_BEFORE_VERDICT = re.compile(r'"(?:score|verdict|winner|pass)"\s*:\s*"?(?=\w)', re.IGNORECASE)


def chances_at_verdict(logprobs: object) -> dict[str, float] | None:
    """Return the chance of the verdict's first token, then of its rivals, to four places."""
    match logprobs:
        case {"content": list(steps)}:
            try:
                tokens = [step["token"] for step in steps]
                verdicts = list(_BEFORE_VERDICT.finditer("".join(tokens)))
                if not verdicts:
                    return None
                step = steps[bisect_right(list(accumulate(map(len, tokens))), verdicts[-1].end())]
                options = {
                    o["token"]: o["logprob"] for o in [step, *(step.get("top_logprobs") or [])]
                }
                chances: dict[str, float] = {}
                for token, logprob in options.items():
                    word = token.strip(' ":')
                    chances[word] = min(1, chances.get(word, 0) + math.exp(min(0, logprob)))
            except (KeyError, TypeError) as error:
                raise ValueError("expected each logprob to have a token and a number") from error
            return {word: round(chance, 4) for word, chance in chances.items()}
    return None
