"""Low-polygon models for the games' art scripts. It runs inside Blender, whose geometry library it uses.

Lengths are metres and angles degrees, Y is up and models face +Z. Colour lies in the vertices, with soft light baked
in. Chance is always seeded, so a script writes the same bytes on every run.
"""
