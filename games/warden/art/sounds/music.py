"""The warden's theme, in D Dorian: a lament, a walk, an echo in the halls, a charge, and a duel in a darker mode."""

from synth.blown import flute, horn, spiccato, strings
from synth.drums import field_drum, frame_drum, jingles, war_drum
from synth.dynamics import saturate
from synth.notation import once
from synth.pitch import hertz
from synth.plucked import harp, lute, pizzicato_bass, psaltery
from synth.samples import Signal
from synth.sequencer import Score, Song
from synth.struck import bell
from synth.voices import choir

OPENING = "D4:2 A4:3 G4 | E4:2 G4:2 C5:2 | "
QUESTION = OPENING + "B4:3 A4 G4:2 | A4:6 | F4:2 A4:2 C5:2 | E5:3 D5 C5:2 | D5:2 B4:2 G4:2 | A4:4 -:2"
QUESTION_CHORDS = "Dm | C | G | Dm | F | C | G | Am"
ANSWER = OPENING + "B4:3 C5 D5:2 | F5:4 E5:2 | D5:3 C5 Bb4:2 | A4:3 G4 F4:2 | G4:2 E4:2 C4:2 | D4:5 -"
ANSWER_CHORDS = "Dm | C | G | Dm | Bb | F | C | Dm"
COUNTERMELODY = "F3:4 A3:2 | G3:4 E3:2 | G3:4 B3:2 | A3:4 D4:2 | F4:4 D4:2 | C4:4 A3:2 | C4:2 G3:4 | F3:5 -"

SWALLOWS = ("A4 C5 F5:2 E5 C5 | D5 B4 G4:3 B4 | C5 E5 A5:2 G5 E5 | G5:2 E5:3 - |"
            "F5 E5 D5 C5 A4 C5 | D5:2 F5 A5:3 | G5 F5 D5 B4:2 D5 | E5:4 -:2")
IVY = "-:2 D5 E5 F5 A5 | G5:3 D5:3 | -:2 D5 E5 F5 D5 | B4:6 | -:2 Bb4 C5 D5 F5 | E5:3 G5:3 | E5:2 C5:2 A4:2 | -:6"
HALLS = "D4:2 A4:4 | -:3 G4 F4 D4 | Eb4:2 Bb4:4 | -:3 A4 F4 D4 | G4:2 D5:4 | -:2 C5 Bb4 F4:2 | G4:3 Bb4:3 | A4:5 -"

CHARGE_OPENING = "D4:3 A4:4 G4 | E4:3 G4:3 C5:2 | "
CHARGE = CHARGE_OPENING + "B4:3 A4:3 G4:2 | A4:6 -:2 | F4:3 A4:3 C5:2 | E5:3 D5:3 C5:2 | D5:3 B4:3 G4:2 | A4:6 -:2"
RALLY = CHARGE_OPENING + "B4:3 C5:3 D5:2 | F5:6 E5:2 | D5:3 C5:3 Bb4:2 | A4:3 G4:3 F4:2 | G4:3 E4:3 C4:2 | D4:6 -:2"
PARRY = ("D5 A4 D5 E5 F5 E5 D5 A4 | D5 A4 D5 F5 A5:2 G5 F5 | E5 C5 E5 G5 E5 D5 C5 G4 | D5 C5 A4 F4 D4:2 -:2 |"
         "D5 Bb4 D5 F5 Bb5:2 A5 F5 | G5 E5 C5 E5 G5:2 F5 E5 | D5 B4 G4 B4 D5 E5 F5 G5 | A5:3 E5:3 A4:2")
STAND = "Bb3:4 D4:4 | C4:3 A3:5 | G3:4 Bb3:2 D4:2 | F4:3 D4:5 | Bb3:3 D4:3 F4:2 | G4:6 E4:2 | D4:4 E4:4 | C#4:6 -:2"
BANNER = "A3:6 D4:2 | F4:6 -:2 | G4:3 E4:5 | F4:3 D4:3 -:2 | F4:6 D4:2 | E4:3 G4:5 | G4:3 D4:5 | E4:6 -:2"
VOLLEY = "F5:3 D5:5 | G5:3 E5:5 | G5:3 D5:5 | F5:3 D5:3 -:2 | A5:3 F5:5 | G5:8 | G5:3 D5:5 | E5:6 -:2"
RAMPARTS = "F5:6 D5:2 | C5:3 F5:5 | D5:6 G5:2 | A5:3 F5:3 -:2 | F5:6 D5:2 | E5:3 G5:5 | A5:8 | E5:6 -:2"
REARGUARD = "F3:6 A3:2 | G3:6 E3:2 | G3:6 B3:2 | A3:6 D4:2 | F4:6 D4:2 | C4:6 A3:2 | C4:3 G3:5 | F3:6 -:2"

USURPER = ("D4:2 A4:3 G4 | Eb4:2 G4:2 Bb4:2 | Bb4:3 A4 G4:2 | A4:6 |"
           "F4:2 Bb4:2 D5:2 | Eb5:3 D5 C5:2 | Bb4:2 G4:2 Eb4:2 | A4:5 -")
USURPER_CHORDS = "Dm | Eb | Gm | Dm | Bb | Cm | Eb | A"
WHIRL = ("G4 Bb4 D5 G5 D5 Bb4 | A4 D5 F5 A5 F5 D5 | G5 Eb5 Bb4 G4 Bb4 Eb5 | F5 D5 A4 D5:3 |"
         "G5 F5 Eb5 C5 Eb5 G5 | Bb5 A5 G5 D5 G5 Bb5 | A5 E5 C#5 A4 C#5 E5 | A5:3 E5:3")


def toll() -> Signal:
    return bell(hertz("D4"), 3)


def music_title() -> Signal:
    song = Song(step_seconds=0.35, steps_per_bar=6)

    song.section("Dm | G | Bb | Am")
    song.melody(psaltery, -3, "D5:2 A5:4 | B5:3 A5 G5:2 | F5:4 D5:2 | E5:6")
    song.accompany(harp, -10, "B 1 2 3 2 1", "D3")
    song.accompany(strings, -17, "B:6", "D2")
    song.drum(toll(), -9, once(4))

    song.section(QUESTION_CHORDS)
    song.melody(horn, -9, QUESTION)
    song.accompany(harp, -11, "0 1 2 3 2 1", "F3")
    song.accompany(pizzicato_bass, -6, "B:6", "D2")
    song.drum(war_drum(73), -9, "X.....|......")

    song.section(ANSWER_CHORDS)
    song.melody(horn, -9, ANSWER)
    song.melody(psaltery, -9, ANSWER, octave=1)
    song.melody(horn, -15, COUNTERMELODY)
    song.accompany(strings, -20, "0+1+2:6", "A3")
    song.accompany(pizzicato_bass, -5, "B:4 F:2", "D2")
    song.drum(war_drum(73), -5, "X.....|X...xx|" * 3 + "X.x.x.|X.....")

    return saturate(song.render(room_seconds=2.2, room_decibels=-14), 0.8)


def music_yard() -> Score:
    song = Song(step_seconds=0.3, steps_per_bar=6)

    def stroll() -> None:
        song.accompany(pizzicato_bass, -6, "B:4 F:2", "D2")
        song.drum(frame_drum(73), -7, "X...x.|X..xx.")

    song.section(QUESTION_CHORDS)
    song.melody(lute, -2, QUESTION)
    song.accompany(harp, -14, "- 0 1 2 1 0", "F3")
    stroll()

    song.section("F | G | Am | Em | F | Dm | G | Am")
    song.melody(flute, -11, SWALLOWS)
    song.accompany(lute, -12, "0 - 1+2 0 1+2 -", "F3")
    song.drum(jingles(), -16, "..X.x.")
    stroll()

    song.section("Dm | G | Dm | G | Bb | C | Am | Am")
    song.melody(psaltery, -3, IVY)
    song.accompany(strings, -19, "0+1+2:6", "D3")
    song.accompany(pizzicato_bass, -7, "B:6", "D2")

    song.section(ANSWER_CHORDS)
    song.melody(horn, -11, ANSWER)
    song.accompany(harp, -12, "0 2 1 3 2 1", "F3")
    stroll()

    song.section("Dm")
    song.accompany(harp, -11, "0 1 2 3:3", "D4")
    song.accompany(pizzicato_bass, -6, "B:6", "D2")

    return song.score(room_seconds=1.7, room_decibels=-16, tail=1.1, drive=0.8).mixed_down()


def music_keep() -> Score:
    song = Song(step_seconds=0.43, steps_per_bar=6)

    song.section("Dm | Dm | Eb | Dm | Gm | Bb | Eb | Asus4")
    song.melody(psaltery, -4, HALLS)
    song.accompany(strings, -16, "B+F:6", "D2")
    song.drum(war_drum(55), -6, "Xx....|......")
    song.drum(toll(), -9, once(8))

    song.section(ANSWER_CHORDS)
    song.melody(horn, -11, ANSWER, octave=-1)
    song.accompany(harp, -12, "- 0 2 - 1 3", "A4")
    song.accompany(pizzicato_bass, -8, "B:6", "D2")

    song.section("Gm | Dm | Eb | A")
    song.melody(choir, -10, "Bb4:4 G4:2 | A4:4 F4:2 | G4:3 Bb4:3 | A4:5 -")
    song.accompany(choir, -18, "0+1:6", "G3")
    song.accompany(lute, -8, "B:2 1:2 2:2", "D3")
    song.drum(war_drum(55), -7, "Xx....")

    song.section("Dm")
    song.melody(psaltery, -6, "D4:6")
    song.accompany(strings, -17, "B+F:5 -", "D2")
    song.drum(toll(), -10, "X")

    return song.score(room_seconds=3.0, room_decibels=-11, tail=1.6, drive=1.4).mixed_down()


def music_fight() -> Score:
    song = Song(step_seconds=0.2, steps_per_bar=8)

    def gallop() -> None:
        song.accompany(spiccato, -6, "B B F B B F B F", "D2")
        song.drum(war_drum(73), -4, "X..X..X.")
        song.drum(field_drum(), -5, "..x.X..x|..x.X.xx|..x.X..x|....x...X.x.xxXx")

    song.section("Dm | Dm | C | Dm | Bb | C | G | Am")
    song.melody(lute, -3, PARRY)
    song.descant(horn, -9, BANNER)
    song.accompany(horn, -14, "0+2:2 - 0+2 -:4", "D3")
    gallop()

    song.section(QUESTION_CHORDS)
    song.melody(horn, -6, CHARGE)
    song.descant(flute, -11, VOLLEY)
    song.accompany(lute, -11, "0+2 1 2 0+2 1 2 0+3 2", "F3")
    gallop()

    song.section("Bb | F | Gm | Dm | Bb | C | Asus4 | A")
    song.melody(horn, -7, STAND)
    song.descant(flute, -11, RAMPARTS)
    song.accompany(psaltery, -12, "0 1 2 3 2 1 2 1", "A4")
    song.accompany(spiccato, -5, "B:3 B:3 F:2", "D2")
    song.drum(war_drum(55), -3, "X.....x.|X...x.xx")
    song.drum(frame_drum(147, 0.2), -9, ".xXx.xX.")

    song.section(ANSWER_CHORDS)
    song.melody(horn, -6, RALLY)
    song.melody(psaltery, -8, RALLY, octave=1)
    song.descant(horn, -9, REARGUARD)
    song.accompany(strings, -18, "0+1+2:8", "F3")
    song.drum(jingles(), -13, "x.X.x.X.")
    gallop()

    return song.score(room_seconds=1.3, room_decibels=-17, tail=0.8, drive=1)


def music_boss() -> Signal:
    song = Song(step_seconds=0.195, steps_per_bar=6)

    def onslaught() -> None:
        song.accompany(spiccato, -5, "B B B F B B", "D2")
        song.drum(war_drum(55), -2, "X..X..|X..X.x")
        song.drum(field_drum(), -4, "..xX.x|..xX.x|..xX.x|x.xxX.x.xxXx")

    song.section("Dm | Dm | Eb | Dm | Dm | Dm | Eb | A")
    song.accompany(horn, -9, "B+F:2 -:3 B+F", "D3")
    song.accompany(lute, -6, "0 1 2 0 1 3", "D4")
    song.drum(toll(), -5, "X|.|.|.")
    onslaught()

    song.section(USURPER_CHORDS)
    song.melody(horn, -7, USURPER, octave=-1)
    song.melody(horn, -9, USURPER)
    song.accompany(choir, -18, "0+2:6", "A3")
    onslaught()

    song.section("Gm | Dm | Eb | Dm | Cm | Gm | A | A")
    song.melody(lute, -3, WHIRL)
    song.accompany(horn, -12, "0+2:3 0+2 -:2", "D3")
    onslaught()

    song.section(USURPER_CHORDS)
    song.melody(choir, -6, USURPER)
    song.accompany(psaltery, -12, "3 2 1 2 1 0", "A4")
    song.accompany(spiccato, -4, "B:3 B:3", "D2")
    song.drum(war_drum(55), -2, "X.....|" * 6 + "X..X..|XxxXxX")
    song.drum(toll(), -8, once(8))

    # The theme wins its own mode back.
    song.section(ANSWER_CHORDS)
    song.melody(horn, -5, ANSWER)
    song.melody(psaltery, -8, ANSWER, octave=1)
    song.melody(horn, -12, COUNTERMELODY)
    song.drum(jingles(), -12, "X..X..")
    onslaught()

    return saturate(song.render(room_seconds=1.6, room_decibels=-15), 1)
