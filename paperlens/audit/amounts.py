"""What a value in the code amounts to in a paper's terms: a total batch, a unit of warmup, a drop rate."""

from dataclasses import dataclass

from paperlens.audit.launches import Launch
from paperlens.audit.lexicon import spaced, wording
from paperlens.audit.settings import Assigned, Settings
from paperlens.audit.things import Known
from paperlens.audit.trace.tracer import Trace
from paperlens.text.values import SHARE

PER_DEVICE = "per device"


@dataclass(frozen=True)
class Amount:
    number: float
    unit: str | None = None
    how: str = ""
    open_factor: bool = False  # it is to be multiplied by a count that we could not find


def shown(number: float) -> str:
    return str(int(number)) if number == int(number) and abs(number) < 1e15 else f"{number:.8g}"


class Amounts:
    def __init__(self, launch: Launch, trace: Trace, settings: Settings) -> None:
        self._launch, self._trace, self._settings = launch, trace, settings

    def of(self, assigned: Assigned) -> list[Amount]:
        """Each way to read the value, the likeliest first."""
        number = assigned.known.number
        if number is None or assigned.numbers:
            return []
        if assigned.key == "batch_size":
            return self._batch(number, assigned)
        if assigned.key == "minibatches":
            return self._share_of_a_rollout(number)
        if assigned.key == "warmup":
            return self._warmup(number, unit_kind(assigned.unit))
        if assigned.unit == "kept":
            return [Amount(round(1 - number, 10), how=f"it keeps {shown(number)}")]
        return [Amount(number, unit_kind(assigned.unit))]

    def _batch(self, number: float, assigned: Assigned) -> list[Amount]:
        written = Amount(number, unit_kind(assigned.unit))
        if wording().in_total.search(assigned.words) and not wording().per_device.search(assigned.words):
            return [written]
        devices, rounds = self._devices(), self._settings.number("gradient_accumulation") or 1
        how = f"{shown(number)} on each of {devices} devices" if (devices or 1) > 1 else ""
        if rounds > 1:
            how = f"{how or shown(number)}, accumulated over {shown(rounds)} steps"
        each, per_device = Amount(number, PER_DEVICE), wording().per_device.search(assigned.words) is not None
        uncounted = devices is None and (per_device or self._launch.spread or self._trace.distributed)
        total = Amount(number * (devices or 1) * rounds, written.unit, how, open_factor=uncounted)
        if per_device:
            return [total, each]
        # Some programs multiply a plain batch size by the devices and the accumulation, and others divide it.
        return [total, written, each] if (self._launch.devices or 1) > 1 else [written, total, each]

    def _devices(self) -> int | None:
        if self._launch.devices:
            return self._launch.devices
        counts = {}
        for mention in reversed(self._trace.mentions):
            known, words = mention.value, spaced(mention.name)
            if mention.declared and isinstance(known, Known) and (known.number or 0) >= 1:
                for kind, pattern in (("devices", wording().devices), ("nodes", wording().nodes)):
                    if pattern.search(words):
                        counts[kind] = int(known.number or 1)
        return counts["devices"] * counts.get("nodes", 1) if "devices" in counts else None

    def _share_of_a_rollout(self, count: float) -> list[Amount]:
        horizon, actors = self._settings.number("horizon"), self._settings.number("actors")
        if not horizon or count < 1:
            return []
        how = f"{shown(horizon)} steps of {shown(actors or 1)} environment(s), in {shown(count)} minibatches"
        return [Amount(horizon * (actors or 1) / count, how=how, open_factor=True)]

    def _warmup(self, number: float, unit: str | None) -> list[Amount]:
        unit = unit or (SHARE if 0 < number < 1 else None)
        lengths = {"step": self._settings.number("training_steps"), "epoch": self._settings.number("epochs")}
        amounts = [Amount(number, unit)]
        for measure, length in lengths.items():
            if length and unit == SHARE:
                amounts.append(
                    Amount(number * length, measure, f"{shown(number)} of {shown(length)} {measure}s")
                )
            elif length and unit == measure:
                amounts.append(
                    Amount(number / length, SHARE, f"{shown(number)} of {shown(length)} {measure}s")
                )
        return amounts


def unit_kind(unit: str | None) -> str | None:
    """One spelling for the units that cannot stand for each other. Any count of examples has none."""
    words = spaced(unit or "")
    if words.startswith(SHARE):
        return SHARE
    if wording().per_device.search(words):
        return PER_DEVICE
    return next((kind for kind, pattern in wording().units.items() if pattern.search(words)), None)
