"""Once upon a time: a waltz in F. A music box opens the book, and the orchestra steps out of it."""

from synth.blown import flute, horn, strings
from synth.drums import frame_drum, jingles
from synth.plucked import harp, pizzicato_bass
from synth.samples import Signal
from synth.sequencer import Song
from synth.struck import music_box

OPENING = "C5:2 F5:3 G5 | A5:3 G5 E5:2 | "
QUESTION = OPENING + "D5:2 F5:2 Bb5:2 | A5:4 F5:2 | G5:3 A5 Bb5:2 | A5:2 F5:2 D5:2 | B4:2 D5:2 F5:2 | E5:4 -:2"
ANSWER = OPENING + "D5:2 F5:2 D6:2 | Db6:4 Bb5:2 | A5:3 F5 C6:2 | Bb5:2 G5:2 E5:2 | F5:6 | "
ANSWER_CHORDS = "F | A7 | Bb | Bbm | F/C | C7 | F | "
QUEST = ("D5:3 E5 F5:2 | F5:2 D5:2 Bb4:2 | C5:3 D5 E5:2 | E5:2 C5:2 A4:2 |"
         "Bb4:2 D5:2 F5:2 | G5:3 F5 D5:2 | F5:4 G5:2 | E5:4 -:2")
QUEST_ECHO = "-:6 | -:2 Bb5 D6 F6:2 | -:6 | -:2 A5 C6 E6:2 | -:6 | -:2 G5 Bb5 D6:2 | C6:6 | - G5 Bb5 C6 E6 G6"
COUNTERMELODY = "A3:4 C4:2 | C#4:4 E4:2 | F4:4 D4:2 | Db4:2 F4:4 | F4:4 A4:2 | G4:4 Bb3:2 | A3:6 | -:6"


def compose() -> Signal:
    song = Song(step_seconds=0.29, steps_per_bar=6)

    song.section("F | Am | Bb | F | Gm | Dm | G7 | C7")
    song.melody(music_box, 0, QUESTION)
    song.accompany(harp, -8, "B:2 -:4", "F2")
    song.accompany(harp, -9, "- 0 1 2 3 2", "G3")

    song.section(ANSWER_CHORDS + "A7")
    song.melody(flute, -4, ANSWER + "-:2 A4:2 C#5:2")
    song.accompany(pizzicato_bass, -4, "B:4 -:2", "E2")
    song.accompany(harp, -13, "-:2 0+1+2:2 0+1+2:2", "A3")
    song.drum(jingles(), -20, "..x.x.")

    song.section("Dm | Bb | C | Am | Bb | Gm | Csus4 | C7")
    song.melody(horn, -2, QUEST, octave=-1)
    song.melody(music_box, -9, QUEST_ECHO)
    song.accompany(pizzicato_bass, -4, "B:4 F:2", "E2")
    song.accompany(strings, -18, "0+1+2:6", "E3")
    song.drum(frame_drum(), -10, "X.....|X...xx")

    song.section(ANSWER_CHORDS + "C7")
    song.melody(flute, -4, ANSWER + "-:6")
    song.melody(music_box, -8, ANSWER + "G5 E5 C5 Bb4 G4 Bb4")
    song.melody(horn, -9, COUNTERMELODY)
    song.accompany(pizzicato_bass, -4, "B:4 -:2", "E2")
    song.accompany(harp, -11, "0 1 2 3 2 1", "G3")
    song.drum(frame_drum(), -12, "X.....")
    song.drum(jingles(), -18, "..x.x.|" * 7 + "......")

    return song.render(room_seconds=1.7, room_decibels=-17)
