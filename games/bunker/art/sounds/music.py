"""One tune in E minor, three ways: stated in the title, glimpsed while exploring, and driven hard in a fight."""

import numpy as np

from synth.dynamics import saturate
from synth.electronic import (blip, cymbal, glass_keys, hat, hollow_lead, kick, pad, round_bass, saw_bass, saw_lead,
                              snare)
from synth.impacts import clang, latch
from synth.notation import once
from synth.reverb import echo
from synth.samples import Signal, frames
from synth.sequencer import BACKING, TUNE, Instrument, Score, Song
from synth.textures import hiss, thump

OPENING = "E4:3 B4:3 A4 G4 | A4:2 B4 G4:3 E4:2 | G4:3 C5:3 B4 G4 | A4:5 - F#4 D4 | "
QUESTION = OPENING + "E4:3 B4:3 A4 G4 | B4:2 D5 B4:3 G4:2 | A4:3 C5:3 B4 A4 | B4:4 D#5:2 -:2"
QUESTION_CHORDS = "Em | Em | C | D | Em | G | Am | B"
ANSWER = OPENING + "E4:3 B4:3 D5 E5 | G5:2 F#5 D5:3 B4:2 | C5:3 E5 D5:2 F#5:2 | E5:6 -:2"
ANSWER_CHORDS = "Em | Em | C | D | Em | G | C D | Em"
COUNTERMELODY = "G5:8 | E5:4 B5:4 | G5:6 E5:2 | F#5:4 A5:4 | G5:8 | B5:8 | G5:4 A5:4 | B5:6 -:2"
DAYLIGHT = ("E5:4 D5:2 C5:2 | D5:3 A4:3 F#4:2 | B4:2 D5:2 F#5:3 D5 | E5:3 B4:3 G4:2 |"
            "C5:4 B4:2 A4:2 | G4:2 C5:2 E5:3 G5 | F5:3 C5:3 A4:2 | B4:3 D#5:3 F#5:2")
DAYLIGHT_CHORDS = "C | D | Bm | Em | Am | C | F | B"
RIFF = ("E2 E2 E3 E2 E2 G2 E2 A2 | E2 E2 E3 E2 Bb2 A2 G2 D2 | E2 E2 E3 E2 E2 G2 E2 A2 | F2 F2 F3 F2 F2 C3 A2 F2")
RIFF_CHORDS = "Em | Em | Em | F"
SIGNALS = "-:2 B4 E5:5 | -:4 G5 F#5 D5:2 | E5:8 | -:8 | -:2 C5 E5:5 | -:4 A5 G5 E5:2 | F5:4 C5:4 | B4:6 -:2"
CHASE = ("A4 A4 C5 A4 E5:2 D5 C5 | D5 C5 A4:4 -:2 | G4 G4 B4 G4 E5:2 D5 B4 | D5 B4 G4:4 -:2 |"
         "A4 A4 C5 A4 F5:2 E5 C5 | E5 C5 G5:4 E5:2 | F#5:3 E5:3 B4:2 | D#5:2 F#5:2 B5:2 -:2")
VENTS = "G3:6 B3:2 | E4:6 -:2 | E4:4 G4:4 | B3:6 -:2 | A3:4 C4:4 | E4:6 -:2 | A3:4 C4:4 | D#4:6 -:2"
BEACON = "-:4 G5 E5:3 | B5:6 -:2 | -:4 G5 E5:3 | F#5:6 -:2 | -:4 G5 E5:3 | D5:2 G5:6 | -:4 A5 E5:3 | F#5:6 -:2"
DEPTHS = "B3:3 E4:5 | F4:3 C4:5 | G4:3 E4:5 | A4:6 -:2 | F4:3 D4:5 | E4:3 C4:5 | E4:3 F#4:5 | D#4:6 -:2"
STAIRS = "G3:4 C4:4 | A3:4 D4:4 | B3:4 D4:4 | E4:6 -:2 | A3:4 E4:4 | E4:6 C4:2 | A3:4 C4:4 | B3:6 -:2"

SIXTEENTHS = " ".join(f"{tone}:0.5" for tone in "0212031202123213")
GALLOP = "B B:0.5 B:0.5 B B:0.5 B:0.5 B B:0.5 B:0.5 F B"


def echoing(instrument: Instrument, song: Song, decibels: float) -> Instrument:
    """With repeats a dotted beat apart."""
    return lambda pitch, held: echo(instrument(pitch, held), 1.5 * song.step_seconds, decibels, 3)


def master(loop: Signal, drive: float) -> Signal:
    """A machine plays dead on the beat, so the loop is turned to keep its first attack off the seam."""
    return np.roll(saturate(loop, drive), frames(0.04))


def anvil() -> Signal:
    return saturate(clang(659, 0.35, 21), 2.5)


def pipe() -> Signal:
    return saturate(clang(165, 0.9, 22), 2)


def piston() -> Signal:
    return hiss(0.3, 1800, 5000, 23, attack=0.03)


def music_title() -> Signal:
    song = Song(step_seconds=0.3, steps_per_bar=8, timing_spread=0)
    lead, keys, pulse = echoing(saw_lead, song, -12), echoing(glass_keys, song, -10), echoing(blip, song, -9)

    song.section("Em | Em | C | B")
    song.melody(keys, -7, "E5:3 B5:5 | -:4 A5 G5 E5:2 | G5:3 C6:5 | B5:4 F#5:2 D#5:2")
    song.accompany(pad, -17, "0+1+2:8", "E3")
    song.accompany(round_bass, -6, "B:3 B:3 B:2", "C2")
    song.drum(pipe(), -5, "X|.")
    song.drum(kick(), -5, "X..x....")

    for chords, tune, voice, decibels in ((DAYLIGHT_CHORDS, DAYLIGHT, hollow_lead, -11),
                                          (ANSWER_CHORDS, ANSWER, lead, -5)):
        song.section(chords)
        song.melody(voice, decibels, tune)
        song.accompany(pad, -19, "0+1+2:8", "E3")
        song.accompany(pulse, -10, "0 2 1 3 0 2 1 2", "G3")
        song.accompany(saw_bass, -10, "B B B B B B F B", "C2")
        song.drum(kick(), -3, "X..x.X..")
        song.drum(anvil(), -8, "......X.|..x...X.")
        song.drum(hat(), -11, "xXxXxXxX")
    song.drum(snare(), -6, "..X...X.")
    song.drum(cymbal(), -7, once(8))
    song.melody(glass_keys, -12, COUNTERMELODY)

    return master(song.render(room_seconds=1.8, room_decibels=-15), 1)


def music_explore() -> Score:
    song = Song(step_seconds=1 / 3, steps_per_bar=8, timing_spread=0)
    keys, pulse = echoing(glass_keys, song, -9), echoing(blip, song, -7)

    def machinery() -> None:
        song.accompany(round_bass, -6, "B:2 - B -:2 B F", "C2")
        song.drum(kick(), -7, "X..x....")
        song.drum(latch(1500, 24), -9, "..X...X.|..X...Xx")
        song.drum(piston(), -16, ".|......X.")

    song.section("Em | Em | Cmaj7 | Cmaj7 | Am | Am | F | B")
    song.melody(keys, -7, SIGNALS)
    song.descant(hollow_lead, -16, VENTS)
    song.accompany(pad, -18, "0+1+2:8", "E3")
    machinery()
    song.drum(pipe(), -9, "X|.|.|.")

    song.section(QUESTION_CHORDS)
    song.melody(hollow_lead, -13, QUESTION)
    song.descant(keys, -10, BEACON)
    song.accompany(pulse, -10, "0 - 2 - - 1 - 3", "G3")
    machinery()
    song.drum(hat(), -15, ".X.x.X.x")

    song.section("Em | F | Em | F | Dm | Am | Bsus4 | B")
    song.accompany(pulse, -3, "0 2 - 3 - 2 4 -", "E3", stem=TUNE)
    song.descant(hollow_lead, -15, DEPTHS)
    song.accompany(round_bass, -6, "B:8", "C2")
    song.accompany(pad, -21, "1+2:8", "B3")
    song.drum(pipe(), -8, "X|.")
    song.drum(anvil(), -14, ".|...X..x.")

    song.section(DAYLIGHT_CHORDS)
    song.melody(keys, -7, DAYLIGHT)
    song.descant(hollow_lead, -16, STAIRS)
    song.accompany(pad, -18, "0+1+2:8", "E3")
    machinery()
    song.drum(hat(), -15, "x.Xxx.X.x.Xxx.X.")
    song.drum(snare(), -15, "....X...")

    song.section("Em")
    song.melody(keys, -8, "E5:8")
    song.descant(keys, -12, "B4:8")
    song.accompany(pad, -18, "0+1+2:8", "E3")
    song.accompany(round_bass, -6, "B:6 -:2", "C2")
    song.drum(pipe(), -9, "X")

    return song.score(room_seconds=2.2, room_decibels=-13, tail=1.6, drive=1)


def music_fight() -> Score:
    song = Song(step_seconds=5 / 24, steps_per_bar=8, timing_spread=0)
    lead = echoing(saw_lead, song, -13)

    def drive() -> None:
        song.drum(kick(), -2, "X.X.X.X.")
        song.drum(snare(), -4, "..X...X.|" * 7 + "....X...x.x.XxXX")
        song.drum(hat(), -9, "x.Xxx.Xxx.Xxx.Xx")
        song.drum(cymbal(), -7, once(8))

    song.section(f"{RIFF_CHORDS} | {RIFF_CHORDS}")
    song.melody(saw_bass, -5, f"{RIFF} | {RIFF}", stem=BACKING)
    song.melody(blip, -4, "-:8 | " * 4 + RIFF, octave=2)
    song.drum(anvil(), -6, "...X..x.|...X.x.x")
    drive()

    song.section(QUESTION_CHORDS)
    song.melody(lead, -4, QUESTION)
    song.accompany(saw_bass, -7, GALLOP, "C2")
    song.accompany(blip, -11, "- 0+2 - 0+2 - 0+2 - 1+2", "G3")
    drive()

    song.section("Am | Am | Em | Em | F | C | Bsus4 | B")
    song.melody(hollow_lead, -11, CHASE)
    song.melody(blip, -4, CHASE)
    song.accompany(saw_bass, -6, "B:1.5 B:1.5 B B:1.5 B:1.5 F", "C2")
    song.drum(anvil(), -8, ".X...X..")
    drive()

    song.section(f"{RIFF_CHORDS} | Em | Em | C | B")
    song.accompany(blip, -4, SIXTEENTHS, "E4", stem=TUNE)
    song.accompany(saw_bass, -6, "B:3 B:3 B:2", "C2")
    song.drum(kick(), -2, "X..X..X.")
    song.drum(pipe(), -3, "....X...")
    song.drum(thump(0.25, 220, 110), -7, ".|..........X.x.Xx")
    song.drum(piston(), -8, "..X.....")
    song.drum(snare(), -6, once(8, ".", "x.x.x.x.xxxxXXXX"))

    song.section(DAYLIGHT_CHORDS)
    song.melody(lead, -4, DAYLIGHT)
    song.accompany(pad, -17, "0+1+2:8", "E3")
    song.accompany(saw_bass, -7, "B B B B B B F B", "C2")
    drive()

    song.section(ANSWER_CHORDS)
    song.melody(lead, -4, ANSWER)
    song.melody(hollow_lead, -19, COUNTERMELODY)
    song.accompany(saw_bass, -7, GALLOP, "C2")
    song.accompany(blip, -11, SIXTEENTHS, "G3")
    song.drum(anvil(), -9, "......X.")
    drive()

    return song.score(room_seconds=1.0, room_decibels=-18, tail=0.9, drive=1.3)
