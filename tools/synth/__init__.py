"""Sound synthesis for the games' art scripts.

A sound is a mono numpy array at `samples.RATE`. Times are seconds, pitches hertz and levels decibels. Noise is always
seeded, so a script writes the same bytes on every run. An instrument is a function of pitch and held time.
"""
