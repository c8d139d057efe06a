"""The drawings load and can be told apart, and the sounds are soft and match their script."""

import wave
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtGui import QImage
from PySide6.QtSvg import QSvgRenderer

from mastermind_qt.bundled import resource
from scripts import contact_sheet, make_sounds

pytestmark = pytest.mark.usefixtures("qapp")

ROBOTS = sorted(resource("robots").glob("*.svg"))
ICONS = sorted(resource("icons").glob("*.svg"))


def covered_pixels(svg: Path, size: int) -> np.ndarray:
    image = contact_sheet.render(svg, size).convertToFormat(QImage.Format.Format_Alpha8)
    return np.frombuffer(image.constBits(), np.uint8).reshape(size, size) > 127


def read_samples(name: str) -> np.ndarray:
    with wave.open(str(resource("sounds", f"{name}.wav"))) as file:
        assert (file.getnchannels(), file.getsampwidth()) == (1, 2)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2").astype(int)


@pytest.mark.parametrize("svg", [*ROBOTS, *ICONS, resource("icon.svg")], ids=lambda svg: svg.stem)
def test_a_drawing_loads_and_shows_something(svg: Path) -> None:
    assert QSvgRenderer(str(svg)).isValid()
    assert covered_pixels(svg, 48).mean() > 0.03


def test_icons_take_their_colour_from_the_theme() -> None:
    for icon in ICONS:
        text = icon.read_text(encoding="utf-8")
        assert "currentColor" in text
        assert "#" not in text


def test_twelve_robots_differ_in_silhouette_at_peg_size() -> None:
    silhouettes = {robot.stem: covered_pixels(robot, 40) for robot in ROBOTS}
    assert len(silhouettes) >= 12
    for (name, shape), (other_name, other) in combinations(silhouettes.items(), 2):
        overlap = (shape & other).sum() / (shape | other).sum()
        assert overlap < 0.75, f"{name} looks like {other_name}"


@pytest.mark.parametrize("name", make_sounds.SOUNDS)
def test_a_sound_is_short_soft_and_free_of_clicks(name: str) -> None:
    samples = read_samples(name) / 32767
    assert len(samples) < 1.5 * make_sounds.RATE
    assert 0.1 < np.abs(samples).max() < 0.5
    assert np.abs(samples[[0, 1, -2, -1]]).max() < 0.001
    assert np.abs(np.diff(samples, 2)).max() < 0.08


@pytest.mark.parametrize("name", make_sounds.SOUNDS)
def test_a_sound_is_what_the_script_makes(name: str) -> None:
    made = np.frombuffer(make_sounds.synthesise(make_sounds.SOUNDS[name]), "<i2")
    # Maths libraries may round the last bit differently.
    assert np.abs(read_samples(name) - made).max() <= 1
