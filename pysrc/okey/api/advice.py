"""What the coach's ops share."""

from okey.api.request import Reply, Request
from okey.coach.advice.model import Advice


def advice_fields(request: Request, advice: Advice) -> Reply:
    return {**request.explain(advice.note), "lesson": advice.lesson, "proved": advice.proved}
