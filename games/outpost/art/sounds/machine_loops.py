"""Things that hum."""

from nature_loops import drips
from parts import FAN_HARMONICS, FAN_PITCH, MAINS_HARMONICS, MAINS_PITCH, beep, sparks
from synth.beds import air, crackle, drone, placed
from synth.filters import looped_band
from synth.impacts import clang, creak
from synth.pitch import hertz
from synth.reverb import reverberate_loop
from synth.samples import Signal, mix
from synth.textures import bubble, run


def engine() -> Signal:
    """Mostly air, with no event to recognise and little above 2 kHz, so that it can be bent and heard for long."""
    seconds = 6.0
    blades = 1 + 0.08 * drone(seconds, FAN_PITCH / 7, [1], 1)
    duct = air(seconds, 130, 750, 0.02, 2) * blades
    return mix((0, -4, drone(seconds, FAN_PITCH, FAN_HARMONICS, 10, wander=0.04)),
               (0, -17, drone(seconds, 1.5 * FAN_PITCH + 0.3, FAN_HARMONICS, 20, wander=0.04)), (0, 0, duct),
               (0, -17, air(seconds, 750, 2000, 0.02, 3)), (0, -25, air(seconds, 1540, 1600, 0.03, 4, order=30)))


def drone_hum() -> Signal:
    seconds = 2.0
    rotors = drone(seconds, 208, [1, 0.5, 0.45, 0.2, 0.2, 0.1], 5, wander=0.08)
    rotors += 0.5 * drone(seconds, 214, [1, 0.6, 0.3, 0.2], 15, wander=0.08)
    return mix((0, 0, rotors), (0, -11, air(seconds, 600, 2400, 0.08, 5)))


def vent() -> Signal:
    seconds = 3.0
    boil = crackle(seconds, [bubble(110 + 30 * number, 0.16, 2.3) for number in range(7)], 22, 10, 6)
    return mix((0, -2, air(seconds, 1300, 4200, 0.14, 6)), (0, -3, air(seconds, 70, 350, 0.15, 7)), (0, -3, boil))


def weather_engine() -> Signal:
    seconds = 4.0
    throb = 1 + 0.45 * drone(seconds, 2.5, [1], 8, wander=0)
    return mix((0, 0, drone(seconds, 73, [0.6, 1, 0.8, 0.5, 0.4, 0.3, 0.2], 30) * throb),
               (0, -6, air(seconds, 200, 1100, 0.15, 8) * throb), (0, -16, drone(seconds, 415, [1, 0.2, 0.3], 40)),
               (0, -11, placed(seconds, [(0.7, 0, sparks(7, 0.3, 8)), (2.9, -4, sparks(5, 0.25, 9))])))


def stone_hum() -> Signal:
    """An open fifth, which suits each of the five stones' notes."""
    return mix(*[(0, -5 * number, drone(4.0, hertz(name), [1, 0.3, 0.08], 50 + 10 * number))
                 for number, name in enumerate(("G3", "D4", "G4", "D5"))])


def low_hull() -> Signal:
    return reverberate_loop(placed(2.2, [(0.1, 0, run(beep, "E5 C#5", 0.24, 0.2))]), 0.6, -15)


def station_dark() -> Signal:
    seconds = 17.0
    hull = placed(seconds, [(2.2, 0, creak(1.9, (22, 48, 36), clang(150, 0.18, 1), 1)), (7.6, -5, clang(87, 1.6, 2)),
                            (11.4, -3, creak(1.3, (70, 52, 25), clang(260, 0.12, 3), 3)),
                            (15, -12, clang(310, 0.5, 4))])
    return mix((0, -6, air(seconds, 50, 170, 0.15, 9)), (0, -15, air(seconds, 268, 286, 0.5, 10, order=20)),
               (0, 0, looped_band(reverberate_loop(hull, 2.4, -2), 70, 1300)),
               (0, -2, drips(seconds, (0.6, 4.9, 6.1, 9.7, 13.6, 14.1), 1.8)))


def station_hum() -> Signal:
    seconds = 5.0
    return mix((0, 0, drone(seconds, MAINS_PITCH, MAINS_HARMONICS, 90, wander=0.05)),
               (0, -6, air(seconds, 150, 900, 0.04, 11)), (0, -24, drone(seconds, hertz("B3"), [1, 0.2], 100)))
