"""A march in D minor over drums grouped three, three, two. The flattened second gives it its smoulder."""

from synth.blown import flute, horn, reed, strings
from synth.drums import frame_drum, shaker
from synth.plucked import lute, pizzicato_bass
from synth.sequencer import Score, Song
from synth.struck import marimba

OPENING = "D5:3 A4:3 D5 E5 | F5 E5 D5 A4:4 - | G4:3 Bb4:3 Eb5:2 | D5:6 -:2 | "
QUESTION = OPENING + "G5:3 D5:3 Bb4:2 | A4 D5 E5 F5:3 D5:2 | F5 E5 D5 Bb4:3 D5:2 | C#5:3 E5:3 -:2"
ANSWER = OPENING + "G5:3 Bb5:3 G5:2 | A5 G5 F5 D5:3 F5:2 | E5:3 C#5 A4:2 C#5:2 | D5:6 -:2"
BANNERS = ("D4:3 F4:3 Bb4:2 | G4:6 E4:2 | F4:3 A4:3 C5:2 | A4:6 F4:2 |"
           "Bb4:3 A4:3 G4:2 | G4:3 Bb4:3 Eb5:2 | D5:4 E5:2 D5:2 | C#5:6 -:2")
SMOKE = "D4:6 F4:2 | A4:6 F4:2 | G4:3 Eb4:5 | F4:3 D4:3 -:2 | Bb3:3 D4:3 G4:2 | F4:6 A4:2 | Bb4:3 F4:5 | E4:3 A4:3 -:2"
PENNANTS = "F5:6 D5:2 | E5:3 C5:5 | C5:3 F5:5 | F5:3 D5:3 -:2 | D5:6 G5:2 | G5:3 Eb5:5 | A5:8 | E5:6 -:2"
COUNTERMELODY = "F4:8 | A4:4 F4:4 | Eb4:4 G4:4 | F4:6 -:2 | Bb3:4 D4:4 | F4:4 A4:4 | G4:4 E4:4 | F4:6 -:2"


def march(song: Song) -> None:
    song.accompany(pizzicato_bass, -3, "B:3 B:3 F:2", "D2")
    song.accompany(marimba, -9, "0 2 1 0 2 1 3 2", "G3")
    song.drum(frame_drum(73, 0.4), -7, "X..x..x.")


def compose() -> Score:
    song = Song(step_seconds=0.25, steps_per_bar=8)
    small_drum = frame_drum(175, 0.16)

    song.section("Dm | Dm | Eb | Dm | Gm | Dm | Bb | A7")
    song.melody(reed, -5, QUESTION)
    song.descant(horn, -7, SMOKE)
    march(song)
    song.drum(small_drum, -14, "..x..x.X|..x..xXx")

    song.section("Bb | C | F | Dm | Gm | Eb | Asus4 | A")
    song.melody(horn, -2, BANNERS)
    song.descant(flute, -9, PENNANTS)
    song.accompany(strings, -18, "0+1+2:8", "F3")
    song.accompany(pizzicato_bass, -3, "B:6 F:2", "D2")
    song.accompany(lute, -15, "-:2 0 1 2 1 3 2", "A4")
    song.drum(frame_drum(73, 0.4), -8, "X.......|X.....xx")

    song.section("Dm | Dm | Eb | Dm | Gm | Dm | A7 | Dm")
    song.melody(flute, -4, ANSWER)
    song.descant(horn, -7, COUNTERMELODY)
    march(song)
    song.drum(small_drum, -13, "..x..x.X|..x..xXx")
    song.drum(shaker(), -19, "..X...X.")

    song.section("Dm")
    song.melody(horn, -5, "D4:7 -")
    song.descant(horn, -9, "A4:7 -")
    song.accompany(marimba, -9, "0 1 2 3:5", "D4")
    song.accompany(pizzicato_bass, -3, "B:8", "D2")
    song.drum(frame_drum(73, 0.4), -7, "X")

    return song.score(room_seconds=1.4, room_decibels=-18, tail=0.9)
