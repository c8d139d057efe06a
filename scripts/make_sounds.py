"""Synthesises the sounds in resources/sounds: `python scripts/make_sounds.py`."""

import math
import struct
import wave
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).resolve().parent.parent / "resources" / "sounds"
RATE = 22050
ATTACK_SECONDS = 0.006

# Each overtone is a multiple of the pitch and a strength.
Timbre = tuple[tuple[float, float], ...]
WOOD: Timbre = ((1, 1), (2.76, 0.22), (4.1, 0.07))
CHIME: Timbre = ((1, 1), (2, 0.28), (3, 0.09))
HUM: Timbre = ((1, 1), (2, 0.18))

C4, D4, G4, C5, E5, G5, A5, C6, E6 = (
    440 * 2 ** (semitones / 12) for semitones in (-9, -7, -2, 3, 7, 10, 12, 15, 19)
)


class Note(NamedTuple):
    start: float
    seconds: float
    pitch: float
    timbre: Timbre
    slide: float = 1.0  # the last pitch over the first


class Sound(NamedTuple):
    peak: float
    notes: list[Note]


SOUNDS = {
    "place": Sound(0.30, [Note(0, 0.09, C5, WOOD, 0.85)]),
    # Hollow, and an octave under a peg.
    "blank": Sound(0.30, [Note(0, 0.14, C4, HUM, 1.15)]),
    "feedback": Sound(0.26, [Note(0, 0.16, E5, WOOD), Note(0.08, 0.24, A5, CHIME)]),
    "refusal": Sound(0.28, [Note(0, 0.13, D4, HUM, 0.96), Note(0.12, 0.17, D4, HUM, 0.92)]),
    "win": Sound(
        0.38,
        [Note(0.1 * step, 0.45, pitch, CHIME) for step, pitch in enumerate((C5, E5, G5))]
        + [Note(0.32, 0.85, pitch, CHIME) for pitch in (G5, C6, E6)],
    ),
    # It comes to rest on a major chord, so that it consoles.
    "loss": Sound(
        0.26,
        [Note(0, 0.4, E5, HUM), Note(0.18, 0.4, G4, HUM)]
        + [Note(0.38, 0.7, pitch, HUM) for pitch in (C4, G4, C5)],
    ),
    "chirp-1": Sound(0.2, [Note(0, 0.09, G5, HUM, 1.4), Note(0.08, 0.13, C6, HUM, 1.4)]),
    "chirp-2": Sound(0.2, [Note(0, 0.1, E6, HUM, 0.7), Note(0.09, 0.15, G5, HUM, 1.6)]),
    "chirp-3": Sound(
        0.2, [Note(0.06 * step, 0.08, pitch, HUM, 1.1) for step, pitch in enumerate((C6, G5, E6))]
    ),
}


def note_samples(note: Note) -> list[float]:
    count = round(note.seconds * RATE)
    samples, phase = [], 0.0
    for index in range(count):
        progress = index / count
        phase += math.tau * note.pitch * note.slide**progress / RATE
        # Starting and ending at zero is what keeps a note from clicking.
        attack = math.sin(math.pi / 2 * min(1, index / (ATTACK_SECONDS * RATE))) ** 2
        tone = sum(
            strength * math.sin(multiple * phase) * math.exp(-1.5 * multiple * progress)
            for multiple, strength in note.timbre
        )
        samples.append(tone * attack * (1 - progress) ** 2)
    return samples


def synthesise(sound: Sound) -> bytes:
    """The sound as 16-bit little-endian samples."""
    voices = [[0.0] * round(note.start * RATE) + note_samples(note) for note in sound.notes]
    mix = [0.0] * max(map(len, voices))
    for voice in voices:
        for index, sample in enumerate(voice):
            mix[index] += sample
    gain = sound.peak * 32767 / max(map(abs, mix))
    return struct.pack(f"<{len(mix)}h", *(round(sample * gain) for sample in mix))


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, sound in SOUNDS.items():
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(synthesise(sound))


if __name__ == "__main__":
    main()
