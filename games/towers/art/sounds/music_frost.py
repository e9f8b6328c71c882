"""A slow air in B minor for celesta and harp. The flute brings a sleigh ride in D before the snow settles again."""

from synth.blown import flute, strings
from synth.drums import frame_drum, jingles
from synth.plucked import harp, pizzicato_bass
from synth.sequencer import Score, Song
from synth.struck import celesta

SNOWFALL = ("F#5:3 B5 C#6:2 D6:2 | B5:3 F#5 G5:2 D5:2 | F#5:3 A5 D6:2 E6:2 | C#6:6 -:2 |"
            "B5:3 G5 E5:2 G5:2 | F#5:3 D5 B4:2 D5:2 | E5 F#5 G5:2 B5:2 D6:2 | B5:4 A#5:4")
SLEIGH = ("B4:2 D5 E5 G5:3 F#5 | E5:2 C#5 D5 E5:4 | A4:2 C#5 E5 F#5:3 E5 | D5:2 B4 C#5 D5:4 |"
          "G5:2 F#5 E5 B5:3 G5 | A5:2 G5 F#5 E5:2 C#5:2 | D5:2 F#5:2 A5:3 F#5 | E5:2 C#5:2 A#4:3 -")
SLEIGH_ECHO = ("B5:4 -:4 | -:4 A5 C#6 E6:2 | C#6:4 -:4 | -:4 B5 D6 F#6:2 |"
               "E6:4 -:4 | C#6:4 A5:4 | -:4 D6 F#6 A6:2 | -:4 F#6 E6 C#6 A#5")
DRIFTS = "B4:6 F#4:2 | G4:6 B4:2 | A4:4 F#4:4 | E4:6 -:2 | G4:4 B4:4 | D5:4 F#4:4 | G4:6 D4:2 | F#4:7 -"
STILLNESS = "-:4 B5:2 F#5:2 | G5:8 | -:4 B5:2 G5:2 | F#5:8"
HUSH = "F#4:3 B4 C#5:2 D5:2 | E5:3 B4 G4:4 | G4:3 B4 E5:2 D5:2 | B4:4 A#4:3 -"


def compose() -> Score:
    song = Song(step_seconds=0.35, steps_per_bar=8)

    song.section("Bm | Gmaj7 | D | A | Em | Bm | Gmaj7 | F#sus4 F#")
    song.melody(celesta, -1, SNOWFALL)
    song.descant(flute, -9, DRIFTS)
    song.accompany(harp, -10, "0 2 3 4 3 2 1 2", "F#3")
    song.accompany(pizzicato_bass, -6, "B:8", "E2")
    song.accompany(strings, -19, "B:8", "A2")

    song.section("G | A | F#m | Bm | Em | A7 | D | F#7")
    song.melody(flute, -5, SLEIGH)
    song.descant(celesta, -6, SLEIGH_ECHO)
    song.accompany(harp, -14, "- 0+2 - 1+2 - 0+2 - 1+3", "F#3")
    song.accompany(pizzicato_bass, -4, "B:3 B F:3 -", "E2")
    song.drum(jingles(0.35), -18, "x.X.x.X.")
    song.drum(frame_drum(70), -14, "X...x...")

    song.section("Bm | Cmaj7 | Em | F#sus4 F#")
    song.melody(harp, -1, HUSH)
    song.descant(celesta, -6, STILLNESS)
    song.accompany(strings, -17, "0+1+2:8", "F#3")
    song.accompany(pizzicato_bass, -6, "B:8", "E2")
    song.accompany(celesta, -17, "-:5 2 1 0", "B5")

    song.section("Bm")
    song.melody(celesta, -4, "B5:8")
    song.descant(celesta, -8, "F#5:8")
    song.accompany(harp, -10, "0 1 2 3:5", "B3")
    song.accompany(pizzicato_bass, -6, "B:8", "E2")

    return song.score(room_seconds=2.4, room_decibels=-15, tail=1.1)
