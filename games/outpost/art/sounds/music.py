"""One theme, in G with a raised fourth: a horizon, a flight, a memory in the dark, a homecoming, and a chase."""

from synth.blown import flute, horn, spiccato, strings
from synth.drums import frame_drum, shaker, war_drum
from synth.dynamics import saturate
from synth.electronic import blip, glass_keys, hollow_lead, pad, round_bass
from synth.plucked import harp, pizzicato_bass
from synth.samples import Signal
from synth.sequencer import Score, Song
from synth.struck import celesta, marimba, music_box

OPENING = "B4:2 D5:2 A5:3 G5 | E5:4 C#5:2 A4:2 | "
QUESTION = OPENING + ("B4:2 D5:2 F#5:3 E5 | D5:6 -:2 |"
                      "E5:2 G5:2 B5:3 A5 | G5:4 E5:2 C5:2 | D5:3 E5 B4:2 G4:2 | A4:6 -:2")
QUESTION_CHORDS = "G | A/G | Bm | D | Em | C | G | D"
ANSWER = OPENING + ("D5:2 F#5:2 B5:3 A5 | G5:6 -:2 |"
                    "E5:2 G5:2 C6:2 B5:2 | G5:3 D5 B4:4 | C5:2 E5:2 D5:2 A4:2 | G4:6 -:2")
ANSWER_CHORDS = "G | A/G | Bm | Em | C | G/B | Am D | G"
COUNTERMELODY = "G3:4 B3:4 | C#4:4 E4:4 | F#4:4 D4:4 | B3:4 E4:2 D4:2 | C4:4 E4:4 | D4:4 G3:4 | A3:4 F#3:4 | B3:6 -:2"

THERMALS = ("-:2 G4 B4 E5:4 | -:2 E5 D5 B4:4 | -:2 D5 G5 B5:3 A5 | F#5:6 -:2 |"
            "-:2 G5 F5 D5:4 | -:2 C5 F5 A5:4 | G5:3 E5 C5:2 E5:2 | D5:6 -:2")
THERMALS_CHORDS = "Em | Cmaj7 | G | D | Bb | F | C | Dsus4 D"
CLOUDS = "-:4 B5:2 G5:2 | F#5:8 | -:4 A5:2 F#5:2 | E5:8 | -:4 G5:2 E5:2 | A5:4 F#5:4"

MEMORY = "Bb4:2 D5:2 A5:4 | -:6 G5:2 | Eb5:4 D5:4 | -:8 | Bb4:2 D5:2 F5:4 | -:4 Eb5:2 C5:2 | D5:8 | -:8"
CORRIDORS = "-:2 G4:2 Eb4:4 | -:4 C4:2 Eb4:2 | D4:6 -:2 | -:2 Bb3:2 D4:2 G4:2 | G4:4 A4:4 | F#4:6 -:2"

HEARTH = ("E5 G5 E5 D5 C5:2 G4:2 | B4 D5 B4 A4 G4:4 | A4 C5 E5:2 G5:2 E5:2 | D5:6 -:2 |"
          "E5 G5 A5 G5 E5:2 C5:2 | D5 F#5 B5:2 F#5:4 | E5:2 C#5:2 A4:2 C#5:2 | D5:6 -:2")

CHASE = ("Bb4:2 D5 A5:4 G5 | Eb5:3 C5:3 G4:2 | Bb4:2 D5 F5:4 Eb5 | D5:6 -:2 |"
         "Eb5:2 G5 Bb5:4 A5 | G5:3 Eb5:3 C5:2 | D5:3 Bb4:3 G4:2 | A4:6 -:2")
CHASE_CHORDS = "Gm | Cm | Bb | Gm | Eb | Cm | Gm | D"
EVASION = "G4:3 Bb4:3 Eb5:2 | C5:3 A4:5 | G4:3 Bb4:3 D5:2 | F5:3 D5:5 | Eb5:3 D5:3 C5:2 | D5:4 F#4:2 A4:2"


def music_title() -> Signal:
    song = Song(step_seconds=0.33, steps_per_bar=8)

    song.section(QUESTION_CHORDS)
    song.melody(celesta, -5, QUESTION)
    song.accompany(pad, -19, "0+1+2:8", "G3")
    song.accompany(harp, -11, "B:2 2:2 3:4", "E2")

    song.section(ANSWER_CHORDS)
    song.melody(flute, -9, ANSWER)
    song.melody(horn, -15, COUNTERMELODY)
    song.accompany(harp, -14, "0 1 2 3 4 3 2 1", "G3")
    song.accompany(strings, -16, "B:8", "E2")

    return saturate(song.render(room_seconds=3.0, room_decibels=-11), 0.7)


def music_flight() -> Score:
    song = Song(step_seconds=0.31, steps_per_bar=8)

    song.section(QUESTION_CHORDS)
    song.melody(flute, -10, QUESTION)
    song.accompany(harp, -13, "0 2 3 1 4 2 3 -", "G3")
    song.accompany(round_bass, -13, "B:8", "E2")

    song.section(THERMALS_CHORDS)
    song.melody(glass_keys, -8, THERMALS)
    song.accompany(pad, -20, "0+1+2:8", "G3")
    song.accompany(marimba, -15, "0 - 2 1 - 2 3 -", "G3")
    song.accompany(round_bass, -12, "B:6 F:2", "E2")

    # The pulse drops out, so that the theme's return is an arrival.
    song.section("Cmaj7 | Bm7 | D | A | Cmaj7 | D")
    song.melody(celesta, -7, CLOUDS)
    song.accompany(strings, -20, "0+2:8", "A3")
    song.accompany(harp, -10, "B:2 3:6", "E2")

    song.section(ANSWER_CHORDS)
    song.melody(horn, -10, ANSWER, octave=-1)
    song.melody(celesta, -12, ANSWER)
    song.accompany(harp, -14, "0 1 2 3 4 3 2 1", "B3")
    song.accompany(round_bass, -12, "B:3 B:3 F:2", "E2")
    song.drum(frame_drum(98), -14, "X..x..x.")

    song.section("G")
    song.melody(celesta, -9, "G5:8")
    song.accompany(harp, -12, "0 1 2 3:5", "G3")
    song.accompany(round_bass, -13, "B:7 -", "E2")

    return song.score(room_seconds=2.6, room_decibels=-12, tail=1.5, drive=0.7)


def music_dark() -> Score:
    song = Song(step_seconds=0.44, steps_per_bar=8)

    song.section("Gm | Gm | Ebmaj7 | Ebmaj7 | Bb | Cm | Gm | Dsus4")
    song.melody(music_box, -9, MEMORY)
    song.accompany(pad, -17, "B+F:8", "D2")
    song.drum(frame_drum(49, 0.6), -11, "Xx......|........")

    song.section("Cm | Ab | Gm | Gm | Eb | D")
    song.melody(hollow_lead, -15, CORRIDORS)
    song.accompany(strings, -19, "B:8", "D2")
    song.accompany(glass_keys, -18, "-:5 2 1:2", "G4")

    song.section("Gm")
    song.melody(music_box, -11, "G4:8")
    song.accompany(pad, -18, "B+F:5 -:3", "D2")

    return song.score(room_seconds=4.0, room_decibels=-11, tail=2, drive=0.7)


def music_lit() -> Score:
    song = Song(step_seconds=0.35, steps_per_bar=8)

    song.section(ANSWER_CHORDS)
    song.melody(glass_keys, -7, ANSWER, octave=-1)
    song.accompany(pad, -21, "0+1+2:8", "D3")
    song.accompany(celesta, -19, "-:3 1 -:2 2:2", "D5")
    song.accompany(pizzicato_bass, -9, "B:6 F:2", "E2")

    song.section("C | G | Am7 | G/D | C | Bm | A | D")
    song.melody(music_box, -7, HEARTH)
    song.accompany(marimba, -14, "- 0 1+2 - 0 - 1+2 -", "G3")
    song.accompany(strings, -22, "0+2:8", "D3")
    song.accompany(pizzicato_bass, -9, "B:3 B F:4", "E2")

    song.section(THERMALS_CHORDS)
    song.melody(flute, -13, THERMALS)
    song.accompany(harp, -12, "B 2 3 4 3:2 2:2", "C3")
    song.accompany(strings, -20, "B:8", "E2")

    song.section("G")
    song.accompany(harp, -11, "0 1 2 3:5", "G3")
    song.accompany(pizzicato_bass, -9, "B:8", "E2")

    return song.score(room_seconds=2.0, room_decibels=-13, tail=1.3, drive=0.7).mixed_down()


def music_danger() -> Score:
    song = Song(step_seconds=0.21, steps_per_bar=8)

    def pursuit() -> None:
        song.accompany(spiccato, -8, "B B F B B F B F", "D2")
        song.drum(war_drum(49), -7, "X..x..X.|X..x..xx")
        song.drum(shaker(), -21, ".x.X.x.X")

    song.section("Gm | Gm | Eb | Eb | Cm | D")
    song.accompany(blip, -9, "0 2 3 0 2 4 3 2", "G3")
    song.accompany(pad, -19, "0+2:8", "G3")
    pursuit()

    song.section(CHASE_CHORDS)
    song.melody(hollow_lead, -9, CHASE)
    song.accompany(blip, -15, "0 2 1 0 2 1 3 2", "G3")
    pursuit()

    song.section("Eb | F | Gm | Bb | Cm | D")
    song.melody(horn, -8, EVASION)
    song.accompany(marimba, -12, "3 2 1 3 2 1 2 1", "G3")
    song.accompany(round_bass, -7, "B:3 B:3 F:2", "D2")
    song.drum(war_drum(49), -7, "X.......|X.....xx")

    return song.score(room_seconds=1.6, room_decibels=-15, tail=1.1, drive=0.9).mixed_down()
