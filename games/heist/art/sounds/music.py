"""One theme: a question in the museum, a whisper in the tomb, a run for the gate, and three ways to end."""

from instruments import dum, finger_cymbal, gong, ney, oud, tek
from synth.blown import horn, spiccato, strings
from synth.drums import frame_drum, jingles, war_drum
from synth.dynamics import saturate
from synth.pitch import hertz
from synth.plucked import harp, pizzicato_bass, psaltery
from synth.reverb import reverberate
from synth.samples import Signal, mix
from synth.sequencer import TUNE, Score, Song
from synth.textures import run

OPENING = "D5:2 Eb5 F#5 A5:4 | G5:1.5 F#5:0.5 Eb5 F#5 D5:3 - | "
QUESTION = OPENING + ("G5:2 A5 Bb5 D6:3 Bb5 | A5:6 -:2 |"
                      "Bb5:2 A5 G5 Bb5:2 G5:2 | A5:1.5 G5:0.5 F#5 G5 A5:3 - | G5:2 F#5 G5 Eb5:3 G5 | F#5:6 -:2")
QUESTION_CHORDS = "D | Eb D | Gm | D | Gm | D | Ebmaj7 | D"
ANSWER = OPENING + ("G5:2 A5 Bb5 C#6:2 D6:2 | Bb5:3 A5 G5:3 - |"
                    "G5 Bb5 A5 G5 Eb5:2 G5:2 | F#5 A5 G5 F#5 D5:3 - | Eb5:2 G5 F#5 Eb5:3 C#5 | D5:6 -:2")
ANSWER_CHORDS = "D | Eb D | Gm | Gm | Eb | D | Eb | D"
GALLERY = ("G3 G3:0.5 A3:0.5 Bb3 D4 G4:2 D4:2 | Eb4 D4 C#4 D4 Bb3:3 - | G3 Bb3 Eb4 G4 Bb4:2 A4 G4 | F#4 G4 A4:4 -:2 |"
           "Bb4 Bb4:0.5 A4:0.5 G4 A4 Bb4:2 D4:2 | G4 G4:0.5 F#4:0.5 Eb4 F#4 G4:2 Bb3:2 |"
           "Eb4 G4 F#4 Eb4 D4 Eb4 Bb3 C#4 | D4:0.5 D4:0.5 D4:0.5 D4:0.5 D4:4 -:2")
GALLERY_CHORDS = "Gm | Gm | Eb | D | Gm | Eb | Eb | D"

TIPTOE = "D3 - - Eb3 D3 -:3 | -:8 | D3 - - Eb3 F#3 - Eb3 - | D3 -:5 C#3 -"
WHISPER = ("-:2 D5:2 Eb5:2 F#5:2 | A5:6 -:2 | -:8 | -:4 G5:1.5 F#5:0.5 Eb5:2 |"
           "D5:6 -:2 | -:8 | -:4 Bb4:2 C#5:2 | D5:5 -:3")
DEEPER = "G3 - - A3 Bb3 -:3 | -:4 A3 G3 F#3 - | G3 - - Bb3 Eb4 -:3 | -:4 D4 C#4 Bb3 -"
DRAUGHT = "-:4 A3:4 | Bb3:2 A3:6 | -:8 | -:2 F#3:2 G3:2 A3:2 | D4:6 -:2 | -:8 | -:4 A3:2 Bb3:2 | A3:5 -:3"
COINS = "-:6 A4 D5 | -:8 | F#5 - Eb5 - D5:4 | -:2 Bb4 G4:5 | -:4 A4 D5 A4:2 | F#4:4 -:4 | G4 Bb4 Eb5:6 | -:8"
BURIED = "-:4 D4:4 | Bb3:6 -:2 | -:4 G4:4 | Eb4:4 -:4 | A3:6 -:2 | -:2 D4:2 F#4:4 | A4:6 -:2 | -:8"
THRESHOLD = "D4:4 -:4 | Eb4:4 -:4 | F#4:4 -:4 | G4:2 Eb4:2 -:4"

SPRINT = ("D4 D4 Eb4 F#4 A4:2 F#4 A4 | G4 F#4 Eb4 F#4 D4:2 A3:2 | G4 G4 A4 Bb4 D5:2 Bb4 G4 | A4 Bb4 A4 G4 F#4 G4 A4:2 |"
          "Bb4 Bb4 A4 G4 Bb4:2 G4:2 | A4 A4 G4 F#4 A4:2 F#4:2 | G4 F#4 Eb4 F#4 G4 A4 Bb4 C#5 | D5:2 A4:2 D4:2 -:2")
CLIMB = ("G4:3 A4:3 Bb4:2 | D5:6 -:2 | G4:3 Bb4:3 D5:2 | Eb5:6 -:2 |"
         "D5:3 Eb5:3 F#5:2 | G5:6 -:2 | G5:3 A5:3 Bb5:2 | A5:8")


def music_menu() -> Score:
    song = Song(step_seconds=0.3, steps_per_bar=8)

    song.section("D | Ebmaj7 | Gm/D | D")
    song.accompany(harp, -11, "0 2 3 4 5:2 4 3", "D3")
    song.accompany(strings, -19, "B:8", "D2")
    song.drum(finger_cymbal(), -27, "X|.|.|.")
    song.melody(psaltery, -14, "-:4 A4:2 D5:2 | Eb5:6 -:2 | -:4 Bb4:2 G4:2 | A4:6 -:2")

    song.section(QUESTION_CHORDS)
    song.melody(ney, -9, QUESTION, octave=-1)
    song.accompany(harp, -14, "0 2 3 2 4 2 3 2", "D3")
    song.accompany(pizzicato_bass, -12, "B:6 F:2", "D2")

    song.section(GALLERY_CHORDS)
    song.melody(oud, -5, GALLERY)
    song.accompany(strings, -23, "0+1+2:8", "G3")
    song.accompany(pizzicato_bass, -12, "B:3 B F:4", "D2")
    song.drum(dum(), -14, "X...x...")
    song.drum(tek(), -20, ".x.X..X.|.x.X..Xx")

    song.section(ANSWER_CHORDS)
    song.melody(ney, -11, ANSWER)
    song.melody(oud, -10, ANSWER, octave=-1)
    song.accompany(harp, -15, "0 1 2 3 4 3 2 1", "D3")
    song.accompany(strings, -17, "B:8", "D2")
    song.drum(dum(), -14, "X...x...")
    song.drum(tek(), -21, ".x.X..X.")
    song.drum(finger_cymbal(), -27, "X|.")

    song.section("D")
    song.melody(oud, -9, "D4:8")
    song.accompany(harp, -12, "0 1 2 3:5", "D3")
    song.accompany(strings, -19, "B:6 -:2", "D2")

    return song.score(room_seconds=2.4, room_decibels=-11, tail=1.5, drive=0.7)


def music_raid() -> Score:
    """It leaves room for footsteps and for the guardian. Two beats a second keep time with the clock."""
    song = Song(step_seconds=0.25, steps_per_bar=8)

    def pulse(fingers: str) -> None:
        song.accompany(strings, -21, "B+F:8", "D2")
        song.drum(dum(), -10, "X..x....|X.......|X..x....|X.....x.")
        song.drum(frame_drum(147, 0.22), -15, fingers)

    song.section("D | D | D | D | D | D | D | D")
    song.melody(oud, -10, f"-:8 | -:8 | -:8 | -:8 | {TIPTOE}")
    song.descant(ney, -18, DRAUGHT)
    pulse("......x.|....X..x")

    song.section("D | D | D | Eb | D | D | Eb | D")
    song.melody(ney, -16, WHISPER, octave=-1)
    song.descant(harp, -13, COINS)
    song.drum(tek(), -21, "..x...x.|..x..x.x")
    pulse("....x...|....X.xx")

    song.section("Gm | Gm | Eb | Eb | D | D | D | D")
    song.melody(oud, -10, f"{DEEPER} | {TIPTOE}")
    song.descant(ney, -18, BURIED)
    song.drum(finger_cymbal(), -29, "X|.|.|.")
    pulse(".x..X.x.|.x..X.xx")

    song.section("D | Eb | D | Eb")
    song.accompany(psaltery, -21, "-:4 2:2 1:2", "A4", stem=TUNE)
    song.descant(oud, -12, THRESHOLD)
    pulse(".")

    return song.score(room_seconds=3.0, room_decibels=-11, tail=1.8, drive=1.7)


def music_hurry() -> Signal:
    """Forty seconds, each section higher and fuller than the last. The deepest bass is left to the rumble."""
    song = Song(step_seconds=40 / 256, steps_per_bar=8, timing_spread=0.002)

    def drive(decibels: float) -> None:
        song.accompany(spiccato, decibels - 3, "B B F B B F B F", "D2")
        song.drum(war_drum(73.4), decibels - 4, "X..x..X.|X..x..xx")
        song.drum(tek(), decibels - 7, ".xX.xX.x|.xX.xXxx")

    song.section("D | D | Eb | D | D | D | Eb | D")
    song.accompany(oud, -9, "0 - 0 1 - 0 2 1", "D3")
    drive(-10)

    song.section(QUESTION_CHORDS)
    song.melody(oud, -5, SPRINT)
    drive(-9)

    song.section(ANSWER_CHORDS)
    song.melody(ney, -9, ANSWER)
    song.accompany(oud, -11, "0 2 3 0 2 3 2 1", "D3")
    drive(-9)

    song.section("Gm | Gm | Eb | Eb | Gm | Eb | Eb | D")
    song.melody(horn, -9, CLIMB, octave=-1)
    song.melody(ney, -11, CLIMB)
    song.accompany(oud, -11, "3 2 1 3 2 1 3 4", "D3")
    song.drum(jingles(), -23, "X.x.X.x.")
    drive(-8)

    return saturate(song.render(room_seconds=1.4, room_decibels=-15), 1)


def victory() -> Signal:
    return reverberate(mix((0, -4, run(oud, "D4 Eb4 F#4 A4 G4 A4 Bb4 C#5", 0.11, 0.15, 0.4)), (0, -7, dum()),
                           (0.44, -7, dum()), (0.44, -10, run(horn, "Eb3 G3 Bb3", 0, 0.38)), (0.9, -4, dum()),
                           (0.9, -4, run(horn, "D3 A3 D4 F#4", 0, 1.5)), (0.9, -8, ney(hertz("D5"), 1.7)),
                           (0.9, -5, run(harp, "D4 F#4 A4 D5 F#5 A5 D6", 0.06, 1)), (0.9, -19, finger_cymbal())),
                       2, -11)


def defeat() -> Signal:
    """A shrug, not a dirge."""
    return reverberate(mix((0, -4, run(ney, "A4 G4 F#4 Eb4", 0.36, 0.32)), (1.5, -5, ney(hertz("D4"), 1.1)),
                           (0, -10, run(harp, "G2 D3 Bb3", 0.04, 0.8)), (1.5, -7, gong(hertz("D2"), 2.2)),
                           (1.5, -8, oud(hertz("D3"), 0.8))), 2, -11)


def quota_met() -> Signal:
    return reverberate(mix((0, -3, run(oud, "D4 Eb4 F#4", 0.1, 0.12)), (0.3, -6, dum()),
                           (0.3, 0, run(psaltery, "A4 D5 F#5 A5", 0.07, 0.8)),
                           (0.3, -7, run(horn, "D4 F#4 A4", 0, 0.7)), (0.51, -15, finger_cymbal())), 1.4, -13)


STINGS = [victory, defeat, quota_met]
