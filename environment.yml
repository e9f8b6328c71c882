# Libraries that Debian 12 lacks, or has only in versions too old. tools/setup installs them into .env/.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - sdl3=3.4
  - openal-soft=1.25
  - libsndfile=1.2
  - assimp=6.0
  - jolt-physics=5.5
  # Newer builds call into a C library that Debian 12 lacks, which stops OpenAL from loading PulseAudio.
  - libsystemd0<258
