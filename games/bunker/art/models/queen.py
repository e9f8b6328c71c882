"""The queen: the great clockwork spider that winds up the mites, with a cannon in front and a mortar on her back."""
import palette as c
from modelling.clip import Clip, keyed, overshoot, slowing, speeding, steady, wave
from modelling.figure import Figure
from modelling.gait import Stride
from modelling.plates import gear, rod
from modelling.pose import REST, Pose, move, swell, turn
from modelling.shape import Recipe, Shape, join
from modelling.skeleton import Skeleton
from modelling.solids import ball, dome, lathe, slab, tube
from parts import upward

BONES = Skeleton(body=("root", (0, 1.1, 0)), eyes=("body", (0, 1.3, 0.7)), cannon=("body", (0, 0.85, 0.6)),
                 belly=("body", (0, 1.3, -0.6)), key=("belly", (0, 2.1, -1.25)), crown=("body", (0, 1.7, 0.15)),
                 jaw_l=("body", (0.45, 0.95, 0.6)), tripod_l=("root", (0, 0.3, 0)))
STALK = Stride(2.2, 0.6, planted=0.5, lift=0.35)


def leg(yaw: float, tripod: str) -> Shape:
    thigh = tube([(0, 1.05, 0.55), (0, 1.6, 1.25)], [0.11, 0.08], 6, c.IRON).smooth()
    knee = ball(0.2, c.BRASS, 6, 4).at(0, 1.62, 1.27)
    shin = tube([(0, 1.85, 1.2), (0, 1.45, 1.42), (0, 0.95, 1.62), (0, 0.75, 1.67), (0, 0.55, 1.7), (0, 0, 1.75)],
                [0, 0.2, 0.16, 0.135, 0.11, 0], 4, [c.RED, c.RED_DARK, c.BONE, c.RUBBER, c.INK])
    return (thigh + knee + shin).blended(("body", 0.6), (tripod, 1.7), axis=2).ry(yaw)


def head() -> Shape:
    shell = lathe([(0, 0.62), (0.6, 0.7), (0.86, 1), (0.86, 1.12), (0.74, 1.45), (0.45, 1.7), (0, 1.72)], 10,
                  [c.INK, c.INK, c.BRASS, c.SLATE, c.RUBBER, c.INK])
    places = [(0.2, 0), (0.11, 34), (0.11, -34), (0.07, 58), (0.07, -58)]

    def on_brow(part: Shape, yaw: float) -> Shape:
        return part.rx(-32).at(0, 1.38, 0.8).ry(yaw)

    sockets = join(on_brow(rod([(size * 1.45, -0.2), (size * 1.35, 0.01)], 8, c.INK), yaw) for size, yaw in places)
    eyes = join(on_brow(dome(size, size * 0.6, 8, c.GLOW_RED).at(0, 0, 0.015), yaw) for size, yaw in places)
    point = tube([(0, 1.78, 0.34), (0, 2.16, 0.46)], [0.13, 0], 4, c.BRASS) + ball(0.06, c.GLOW_PINK, 4, 2).at(
        0, 2.18, 0.47)
    crown = lathe([(0.42, 1.66), (0.44, 1.84), (0.3, 1.84), (0, 1.9)], 10, [c.BRASS, c.BRASS, c.PLUM]) + point.around(6)
    muzzle = dome(0.15, 0.06, 8, c.GLOW_PINK).at(0, 0, 1.005)
    cannon = rod([(0.24, 0), (0.24, 0.45), (0.17, 0.5), (0.17, 0.8), (0.25, 0.84), (0.25, 1), (0.16, 1)], 8,
                 [c.IRON, c.IRON, c.STEEL, c.VIOLET, c.VIOLET, c.INK]) + muzzle
    jaw = tube([(0.45, 0.95, 0.55), (0.74, 0.85, 1.1), (0.42, 0.7, 1.65)], [0.12, 0.2, 0], 4, c.BONE)
    return ((shell + sockets).bound("body") + eyes.bound("eyes") + crown.bound("crown")
            + cannon.at(0, 0.85, 0.55).bound("cannon") + jaw.bound("jaw_l").pair())


def belly() -> Shape:
    """A boiler whose seams glow."""
    boiler = rod([(0, -1.05), (0.4, -0.95), (0.72, -0.6), (0.7, -0.54), (0.7, -0.46), (0.84, -0.42), (0.9, -0.05),
                  (0.82, -0.02), (0.82, 0.08), (0.88, 0.11), (0.72, 0.55), (0.35, 0.8)], 10,
                 [c.BRASS, c.SLATE, c.INK, c.GLOW_RED, c.INK, c.RED_DARK, c.INK, c.GLOW_RED, c.INK, c.SLATE, c.IRON])
    mortar = lathe([(0.19, 0), (0.19, 0.5), (0.24, 0.52), (0.24, 0.66), (0.15, 0.66), (0.14, 0.45), (0, 0.45)], 6,
                   [c.IRON, c.STEEL, c.BONE, c.BONE, c.INK, c.INK]).rz(-28).at(0.45, 0.45, 0.3)
    wing = upward(slab(gear(0.3, 8), 0.08, c.BRASS) + slab(gear(0.13, 6), 0.1, c.INK)).at(0.34, 0.42, 0)
    key = wing.pair() + tube([(0, 0, 0), (0, 0.5, 0)], 0.08, 6, c.STEEL)
    return (boiler + mortar.pair()).at(0, 1.3, -1.2).bound("belly") + key.at(*BONES["key"]).bound("key")


def shape() -> Shape:
    legs = join(leg(yaw, tripod) for yaw, tripod in ((52, "tripod_l"), (88, "tripod_r"), (124, "tripod_l")))
    return head() + belly() + legs.pair()


def jaws(degrees: float) -> Pose:
    return turn(jaw_l=(0, degrees, 0)).pair()


def winding(seconds: float) -> Clip:
    return keyed((0, REST), (seconds, turn(key=(0, 180, 0)), steady))


def stalk(time: float) -> Pose:
    return move(**{tripod: STALK.step(tripod, (time / STALK.seconds + lag) % 1).get("reach", tripod)
                   for tripod, lag in (("tripod_l", 0), ("tripod_r", 0.5))})


def clips() -> dict[str, Clip]:
    lap = STALK.seconds * 2
    reared = move(body=(0, 0.6, -0.25)) + turn(body=(-26, 0, 0), belly=(22, 0, 0)) + jaws(45)
    slammed = move(body=(0, -0.45, 0.2)) + turn(body=(10, 0, 0)) + jaws(-12)
    braced = move(body=(0, -0.2, -0.1), cannon=(0, 0, 0.2)) + jaws(50)
    swollen = turn(belly=(28, 0, 0)) + swell(belly=(0.22, 0.22, 0.22)) + move(body=(0, -0.15, 0))
    wreck = (move(body=(0, -0.62, 0), crown=(0.9, -0.7, 0.7), key=(-0.5, -0.2, -0.3)) + jaws(35)
             + turn(body=(6, 0, 9), belly=(-12, 20, 0), crown=(20, 0, -70), key=(0, 40, 50))
             + swell(eyes=(-0.98, -0.98, -0.98)) + swell(tripod_l=(0.2, -0.3, 0.2)).pair())
    curled = swell(tripod_l=(-0.6, 0, -0.6)).pair()
    return {
        "idle": wave(1.2, move(body=(0, 0.05, 0))) + wave(1.2, jaws(10), 2) + winding(1.2),
        "walk": Clip(lap, stalk) + wave(lap, turn(body=(0, 3, 3), belly=(0, -8, 0)), 2) + winding(lap),
        "windup": keyed((0, REST), (0.15, move(body=(0, -0.15, 0))), (0.6, reared, overshoot), (1, reared))
        + winding(1),
        "strike": keyed((0, reared), (0.1, slammed, speeding), (0.35, slammed), (0.8, REST)),
        "brace": keyed((0, REST), (0.4, braced, overshoot), (0.6, braced)) + winding(0.6),
        "fire": wave(0.2, move(cannon=(0, 0, 0.12), body=(0, 0, 0.03)), 2) + winding(0.2) + braced,
        "swell": keyed((0, REST), (0.6, swollen, overshoot), (0.8, swollen)) + winding(0.8),
        "heave": wave(0.33, swell(belly=(0.1, 0.1, 0.1))) + swollen * 0.6,
        "fall": keyed((0, REST), (0.3, reared, slowing), (0.6, wreck, speeding),
                      (0.7, wreck + move(body=(0, 0.12, 0)), slowing), (0.85, wreck, speeding)),
        "rise": keyed((0, move(root=(0, -3, 0)) + curled), (0.6, move(root=(0, 0.5, 0)) + reared, slowing),
                      (0.85, slammed, speeding), (1.2, reared), (1.6, REST)),
    }


RECIPES = {"queen": Recipe(lambda: Figure(BONES, shape(), clips()), 2600)}
