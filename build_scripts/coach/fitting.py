"""Fits the ranker by temporal differences, and to the gaps between the branches of a fork.

A choice turns on a gap far smaller than the luck of a deal. Branches share their luck, so they
show that gap much sooner than positions from different deals do.
"""

import numpy as np

from build_scripts.coach.experience import Experience
from build_scripts.coach.layers import Array, Layers, Member

_BATCH = 512
_TRACE = 0.6
"""How much of a target is what happened later, and not the next position's forecast."""
_CHANCE_WEIGHT = np.array([1, 0.5, 0.3], np.float32)
_CONTRAST = 5
"""The weight of an error in the gap between two branches, against one in a position's value."""


def fit(layers: Layers, experience: Experience, passes: int) -> None:
    """Of squared error in the lead, and cross-entropy in the chances.

    Targets are worked out afresh ten times on the way.
    """
    played, pairs = len(experience.features), _pairs(experience.siblings)
    inputs = layers.scaled(np.concatenate([experience.features, experience.branches]))
    steps = passes * played // _BATCH
    for step in layers.steps(steps):
        if step % (steps // 10) == 0:
            targets = _targets(layers, experience)
        for member in layers.members:
            batch = layers.luck.integers(played, size=_BATCH)
            if len(pairs):
                batch = np.append(batch, played + layers.luck.choice(pairs, _BATCH // 2))
            hidden, outputs = _forward(member, inputs[batch])
            errors = (outputs - targets[batch]) * _CHANCE_WEIGHT / _BATCH
            firsts, seconds = errors[_BATCH::2, 0], errors[_BATCH + 1 :: 2, 0]
            gaps = _CONTRAST * (firsts - seconds)
            firsts += gaps
            seconds -= gaps
            member.learn(inputs[batch], hidden, errors)


def _forward(member: Member, inputs: Array) -> tuple[Array, Array]:
    hidden, outputs = member.forward(inputs)
    outputs[:, 1:] = 1 / (1 + np.exp(-np.clip(outputs[:, 1:], -30, 30)))
    return hidden, outputs


def _targets(layers: Layers, experience: Experience) -> Array:
    def forecasts(features: Array) -> Array:
        each = [_forward(member, layers.scaled(features))[1] for member in layers.members]
        return np.asarray(np.mean(each, 0))

    now, targets = forecasts(experience.features), experience.gains.copy()
    for ahead in range(1, experience.ahead.max() + 1):
        later = np.flatnonzero(experience.ahead == ahead) + 1
        targets[later - 1] += (1 - _TRACE) * now[later] + _TRACE * targets[later]
    later_on = forecasts(experience.ends) * experience.ends.any(1, keepdims=True)
    return np.concatenate([targets, experience.branch_gains + later_on])


def _pairs(siblings: Array) -> Array:
    """Every two branches of one fork."""
    firsts, gaps = np.nonzero(siblings[:, None] > np.arange(siblings.max(initial=0)))
    return np.stack([firsts, firsts + gaps + 1], 1)
