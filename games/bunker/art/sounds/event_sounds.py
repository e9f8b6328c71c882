"""The player, pickups, alarms and endings. Tunes keep to E, the key of all the music."""

from rooms import concrete
from synth.dynamics import saturate
from synth.electronic import blip, cymbal, filtered_saw, glass_keys, hollow_lead, kick, motor, pad, saw_bass, saw_lead
from synth.envelopes import faded, glide
from synth.impacts import clatter, crack, jingle, latch, scrape, thud
from synth.reverb import echo
from synth.samples import Signal, mix
from synth.struck import chime
from synth.textures import hiss, run, thump, wail, whoosh
from synth.voices import AH, OH, OO, UH, call


def dash() -> Signal:
    return concrete(mix((0, -4, thump(0.14, 200, 90)), (0, 0, whoosh(0.3, (500, 2200, 1000, 450), 1.4, 1, crest=0.15)),
                        (0.17, -13, scrape(0.14, 900, 4000, 1))), 0.4, -16)


def dash_ready() -> Signal:
    return run(blip, "B5 E6", 0.05, 0.03, slope=2)


def hurt(take: int) -> Signal:
    pitch = 215 + 30 * take
    blow = saturate(mix((0, 0, thud(80, 0.22, take)), (0, -5, crack(0.07, 800, 3500, take))), 2.5)
    return concrete(mix((0, 0, blow), (0.02, 0, call(0.2, (pitch, 0.7 * pitch), ((UH, AH)[take], OO), take, 0.2))),
                    0.35, -17)


def knocked_out() -> Signal:
    return concrete(mix((0, 0, saturate(thud(60, 0.45, 3), 2.5)), (0.02, -2, call(0.4, (230, 190, 120), (AH, OH), 3)),
                        (0.38, -2, thud(72, 0.3, 4)), (0.4, -11, clatter(4, 0.3, (600, 1700), 4)),
                        (0.15, -13, wail(1.1, (990, 660, 247), 7))), 0.9, -12)


def pickup_ammo() -> Signal:
    return mix((0, -2, latch(900, 5)), (0.01, -7, jingle(5, 0.1, 5)), (0.09, 0, latch(1400, 6)),
               (0.09, -5, run(blip, "B5", 0, 0.06)))


def pickup_health() -> Signal:
    return concrete(mix((0, -13, hiss(0.25, 2500, 6000, 7, 0.02)),
                        (0, 0, run(chime, "E5 G#5 B5 E6", 0.06, 0.4))), 0.4, -17)


def pickup_weapon() -> Signal:
    return concrete(mix((0, 0, latch(650, 8)), (0, -3, thump(0.14, 220, 110)), (0.1, 0, latch(1150, 9)),
                        (0.12, -4, run(blip, "E4 B4 E5", 0.06, 0.1)), (0.3, -4, run(saw_lead, "B5 E5", 0, 0.2))),
                    0.5, -15)


def klaxon(seconds: float, *pitches: float) -> Signal:
    curve = glide(seconds, *pitches)
    return faded(saturate(filtered_saw(curve, 1300, 2.5) + 0.6 * filtered_saw(curve * 1.19, 1300), 1.5), 0.02, 0.07)


def alarm() -> Signal:
    honk = klaxon(0.36, 270, 330, 330, 330, 325)
    return concrete(mix((0, 0, honk), (0.52, 0, honk)), 1.1, -9)


def horde_alarm() -> Signal:
    whoop = klaxon(0.55, 220, 370, 494, 587)
    return concrete(mix((0, 0, kick()), (0, -2, whoop), (0.62, -1, whoop), (1.24, 0, whoop),
                        (0, -5, motor(2.0, 41, 62, 82, crest=0.7))), 1.3, -9)


def room_cleared() -> Signal:
    tune = mix((0, -2, run(blip, "E4 B4 D5", 0.1, 0.12)), (0.3, 0, run(glass_keys, "E5 G#5 B5", 0.02, 0.1, -2)),
               (0.3, -6, run(saw_bass, "E2", 0, 0.35)))
    return concrete(echo(tune, 0.2, -12, 2), 0.7, -15)


def victory() -> Signal:
    return concrete(mix(
        (0, -3, run(saw_lead, "E4 B4 D5", 0.14, 0.1)), (0.42, 0, run(saw_lead, "E5 C5 G4", 0, 0.34, -4)),
        (0.84, 0, run(saw_lead, "F#5 D5 A4", 0, 0.34, -4)), (1.26, 2, run(saw_lead, "G#5 E5 B4", 0, 1.1, -2)),
        (0.42, -4, run(saw_bass, "C2 D2", 0.42, 0.36)), (1.26, -4, run(saw_bass, "E2", 0, 1.1)), (0.42, -4, kick()),
        (0.84, -4, kick()), (1.26, -2, kick()), (1.26, -11, cymbal()),
        (1.4, -9, run(blip, "E5 G#5 B5 E6 G#6 B6", 0.105, 0.1, -1))), 1.1, -13)


def defeat() -> Signal:
    """The theme's opening runs down like a flat battery."""
    return concrete(mix((0, 0, run(hollow_lead, "B4 A4 G4 F#4", 0.32, 0.25)), (1.35, 0, run(hollow_lead, "E4", 0, 0.8)),
                        (0, -6, run(pad, "C3 A3 E4", 0, 0.9)), (1.2, -4, run(pad, "E2 B2 G3", 0, 0.9)),
                        (1.7, -12, motor(1.0, 165, 100, 35, crest=0.2))), 1.1, -13)


SINGLE = [dash, dash_ready, knocked_out, pickup_ammo, pickup_health, pickup_weapon, alarm, horde_alarm, room_cleared,
          victory, defeat]
VARIED = [(hurt, 2)]
