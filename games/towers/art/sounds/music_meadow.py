"""A jig in G for flute and lute, with a shaded marimba verse in E minor."""

from synth.blown import flute, reed, strings
from synth.drums import frame_drum, jingles, shaker
from synth.plucked import harp, lute, pizzicato_bass
from synth.sequencer import Score, Song
from synth.struck import marimba, wood_block

OPENING = "D5:2 B4 G4 B4 D5 | E5:2 G5 E5:2 C5 | "
QUESTION = OPENING + ("D5:2 G5 D5 C5 B4 | A4:3 - B4 A4 | G4 B4 E5 G5:2 F#5 | E5:2 C5 G5:2 E5 | C5 B4 A4 E5:2 C5 |"
                      "D5:4 -:2")
ANSWER = OPENING + ("D5:2 G5 B5 A5 G5 | F#5:3 D#5:2 B4 | E5 F#5 G5 B5:2 G5 | A5 G5 E5 C5:2 E5 | D5 F#5 A5 C6:2 F#5 |"
                    "G5:4 -:2")
ANSWER_CHORDS = "G | C | G | B7 | Em | C | D7 | G"
HILLTOP = ("E5:3 G5:3 | F#5:3 A5:2 F#5 | D5:3 F#5:2 D5 | B4:5 - | A4 C5 F5 A5:3 | G5:3 E5:2 C5 | E5:3 C5:2 E5 |"
           "D#5:3 F#5:2 -")
SHADE = ("E5 - B4 G4 B4 E5 | F#5 - D5 B4:3 | E5 - C5 G4 C5 E5 | D5 - B4 G4:3 |"
         "A4 C5 E5 A5 - E5 | G5 - E5 B4:3 | C5 E5 G5 E5 D5 C5 | A4 - D5 F#5 E5 C5")
PASTURE = "G4:3 D4:2 G4 | G4:3 E4:3 | D4:2 G4 B4:3 | F#4:5 - | E4:3 G4:2 B4 | C5:3 G4:3 | A4:3 E4:3 | F#4:2 A4 D4:2 -"
BROOK = "-:3 E4 G4 C5 | A4:5 - | -:3 B3 D4 F#4 | G4:5 - | -:3 F4 A4 C5 | E4:3 G4:3 | A4:3 E4:3 | F#4:3 D#4:2 -"
CUCKOO = "B4:3 G4:3 | B4:3 F#4:3 | G4:3 E4:3 | G4:4 -:2 | C5:3 A4:3 | B4:3 G4:3 | E4:3 G4:3 | F#4:4 -:2"
COUNTERMELODY = "B3:3 D4:3 | C4:3 G4:3 | B4:3 G4:3 | A4:3 F#4:3 | G4:3 E4:3 | E4:3 G4:3 | F#4:3 A4:3 | B4:4 -:2"


def dance(song: Song) -> None:
    song.accompany(pizzicato_bass, -3, "B:2 - F:2 -", "E2")
    song.accompany(lute, -14, "0 - 1+2 0 - 1+2", "G3")
    song.drum(frame_drum(), -11, "X..x..")


def compose() -> Score:
    song = Song(step_seconds=0.232, steps_per_bar=6)

    song.section("G | C | G | D | Em | C | Am | D")
    song.melody(lute, 0, QUESTION)
    song.descant(flute, -8, PASTURE)
    dance(song)

    song.section(ANSWER_CHORDS)
    song.melody(flute, -4, ANSWER)
    song.descant(reed, -9, COUNTERMELODY)
    dance(song)
    song.drum(shaker(), -18, "..X..x")

    song.section("C | D | Bm | Em | F | C | Am | B7")
    song.melody(reed, -6, HILLTOP)
    song.descant(marimba, -3, BROOK)
    song.accompany(pizzicato_bass, -3, "B:5 F", "E2")
    song.accompany(harp, -10, "0 1 2 3 2 1", "G3")
    song.drum(jingles(), -18, "...X..")

    song.section("Em | Bm | C | G | Am | Em | C | D7")
    song.melody(marimba, -1, SHADE)
    song.descant(flute, -9, CUCKOO)
    song.accompany(strings, -19, "0+1+2:6", "F#3")
    song.accompany(pizzicato_bass, -5, "B:4 -:2", "E2")
    song.drum(wood_block(880), -19, "...X..|...X.x")

    song.section("G")
    song.melody(flute, -6, "G5:6")
    song.descant(flute, -10, "B4:6")
    song.accompany(harp, -10, "0 1 2 3:3", "G3")
    song.accompany(pizzicato_bass, -4, "B:6", "E2")

    return song.score(room_seconds=1.2, room_decibels=-19, tail=0.9)
