"""The ranker: networks that guess the lead directly, and so learn small gaps from few deals.

In Okey it is the coach. In 101 it plays the deals that the forecast of endings learns from.
"""

import json
from itertools import chain
from pathlib import Path
from struct import pack

from build_scripts.project import PACKAGE
from okey.odds import choices_14, choices_101
from okey.odds.model import Forecast, Standing, direct_forecast
from okey.odds.network import Features, Network, Weights, decoded, weights_file
from okey.odds.ranking import Chooser
from okey.position import Position


class _Chooser101(choices_101.Chooser):
    def forecast(self, features: Features, standing: Standing, fines: float) -> Forecast:
        return direct_forecast(self._network.outputs(features), self.stake).plus(fines)


def ranker_for(position: Position, network: Network, *, quick: bool = False) -> Chooser:
    kind = _Chooser101 if position.rules.is_101 else choices_14.Chooser
    return kind(position, network, quick=quick)


def ranker_file(is_101: bool) -> Path:
    return Path(__file__).with_name("ranker_101.bin") if is_101 else PACKAGE / weights_file(False)


def read_ranker(is_101: bool) -> Weights:
    return decoded(ranker_file(is_101).read_bytes())


def write_weights(file: Path, weights: Weights) -> None:
    inputs, bias, outputs = weights["inputs"], weights["bias"], weights["outputs"]
    header = json.dumps([list(inputs), len(bias), len(outputs[0])], separators=(",", ":"))
    numbers = list(chain(*inputs.values(), bias, *outputs, *weights["output_bias"]))
    file.write_bytes(f"{header}\n".encode() + pack(f"<{len(numbers)}h", *numbers))
