"""What each material says when it is hurt. They are dry, since the mixer adds the room."""

from instruments import twang
from synth.impacts import clang, clink, crack, jingle, knock, ringing, rubble, splinters, thud
from synth.oscillators import modes
from synth.pitch import hertz
from synth.samples import Signal, mix
from synth.textures import scatter

TAKE_PITCHES = (1, 0.89, 1.11)


def shards(count: int, seconds: float, pitches: tuple[float, float], seed: int) -> Signal:
    return scatter(lambda pitch: ringing(pitch, 170 / pitch, round(pitch), 6, 0.5, 0.4), count, seconds, pitches, seed)


def hit_clay(take: int) -> Signal:
    """A hollow pot: the air inside it, a dead ring, and crumbs."""
    size = TAKE_PITCHES[take]
    return mix((0, -2, modes(230 * size, 0.2, [(1, 1, 0.04)], 0.002)),
               (0, 0, ringing(640 * size, 0.17, take, 9, 0.5, 0.5)), (0, -5, crack(0.04, 900, 5000, take)),
               (0.05, -16, rubble(5, 0.2, take)))


def hit_faience(take: int) -> Signal:
    """A glaze that clinks, and loses a chip."""
    return mix((0, 0, ringing(1480 * TAKE_PITCHES[take], 0.3, 10 + take, 7, 0.6, 0.5)),
               (0, -5, crack(0.02, 2500, 9000, take)), (0, -10, thud(210, 0.06, take)),
               (0.09, -15, shards(3, 0.2, (2800, 4200), take)))


def hit_stone(take: int) -> Signal:
    size = TAKE_PITCHES[take]
    return mix((0, 0, thud(95 * size, 0.24, take)), (0, -1, ringing(780 * size, 0.07, 20 + take, 14, 0.35, 0.3)),
               (0, -3, crack(0.06, 700, 6500, take)), (0.04, -12, rubble(9, 0.3, 20 + take)))


def hit_alabaster(take: int) -> Signal:
    """Thin stone, which sings for a moment."""
    partials = [(1, 1, 0.1), (1.012, 0.4, 0.1), (2.31, 0.55, 0.055), (3.9, 0.3, 0.03), (5.7, 0.2, 0.015)]
    return mix((0, 0, modes(860 * TAKE_PITCHES[take], 0.5, partials, 0.0006)), (0, -6, thud(160, 0.09, take)),
               (0, -7, crack(0.03, 1400, 7000, take)))


def hit_glass(take: int) -> Signal:
    """A high ring, and a crack that runs."""
    partials = [(1, 1, 0.18), (1.004, 0.5, 0.2), (1.71, 0.4, 0.1), (2.62, 0.5, 0.08), (3.7, 0.3, 0.04)]
    running = scatter(lambda pitch: crack(0.008, pitch, 2 * pitch, round(pitch)), 6, 0.09, (3000, 5000), take)
    return mix((0, 0, modes(2350 * TAKE_PITCHES[take], 0.7, partials, 0.0004)), (0, -3, running),
               (0, -14, knock(520, 0.04, take)))


def hit_wood(take: int) -> Signal:
    return mix((0, 0, knock(245 * TAKE_PITCHES[take], 0.24, 30 + take)), (0, -7, thud(120, 0.1, take)),
               (0.015, -11, splinters(4, 0.1, take)), (0.01, -11, crack(0.05, 2000, 7000, take)))


def hit_bronze(take: int) -> Signal:
    pitch = 390 * TAKE_PITCHES[take]
    return mix((0, 0, clang(pitch, 1.2, 40 + take)), (0, -6, modes(pitch, 1.2, [(1.012, 1, 0.3)], 0.002)))


def hit_gold(take: int) -> Signal:
    """Soft, heavy metal dents rather than rings, and its beads shake."""
    return mix((0, 0, clink(1120 * TAKE_PITCHES[take], 0.45)), (0, -3, clang(560 * TAKE_PITCHES[take], 0.16, take)),
               (0, -6, thud(140, 0.1, take)), (0.03, -6, jingle(8, 0.3, 50 + take)))


def hit_strings(take: int) -> Signal:
    names = ["D3 A3 Eb4 G4", "F#3 Bb3 C#4 D4", "G3 C#4 Eb4 A4"][take].split()
    return mix((0, 0, knock(190, 0.16, 60 + take)),
               *[(0.004 + 0.013 * index, -7, twang(hertz(name), 1.1)) for index, name in enumerate(names)])


def shatter(take: int) -> Signal:
    return mix((0, 0, crack(0.16, 700, 9000, 70 + take)), (0, -3, thud(130, 0.18, take)),
               (0, -1, shards(12, 0.1, (700, 2600), 70 + take)), (0.08, -4, shards(30, 0.7, (1000, 4200), 80 + take)),
               (0.1, -11, rubble(16, 0.7, take)), (0.75, -19, shards(5, 0.35, (1800, 3400), take)))


VARIED = [(hit, 3) for hit in (hit_clay, hit_faience, hit_stone, hit_wood)] + [
    (hit, 2) for hit in (hit_alabaster, hit_glass, hit_bronze, hit_gold, hit_strings, shatter)]
