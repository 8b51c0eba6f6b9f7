"""One player's clock: main time, then Canadian overtime, as GTP defines them."""

import re


class Clock:
    def __init__(self, setting: str) -> None:
        """Takes MAIN or MAIN+PERIOD/STONES in seconds. Raises ValueError."""
        parts = re.fullmatch(r"([1-9]\d*)|(\d+)\+([1-9]\d*)/([1-9]\d*)", setting)
        if not parts:
            raise ValueError(f"'{setting}' is not a time such as 60 or 60+30/10")
        self._main = int(parts[1] or parts[2])
        self._period, self._stones = int(parts[3] or 0), int(parts[4] or 0)
        self._main_left, self._period_left = float(self._main), float(self._period)
        self._stones_left = self._stones

    def time_settings(self) -> str:
        return f"time_settings {self._main} {self._period} {self._stones}"

    def time_left(self, colour: str) -> str:
        if self._main_left > 0 or not self._stones:
            return f"time_left {colour} {int(self._main_left)} 0"
        return f"time_left {colour} {int(self._period_left)} {self._stones_left}"

    def allowance(self) -> float:
        """The longest that the next move may take."""
        return self._main_left + self._period_left

    def spend(self, seconds: float) -> None:
        overtime = seconds - self._main_left
        self._main_left = max(0.0, -overtime)
        if overtime > 0:
            self._period_left -= overtime
            self._stones_left -= 1
            if self._stones_left == 0:
                self._period_left, self._stones_left = self._period, self._stones
