# Emscripten's optimizer, apart from it: the version that its package pins is too old for it, and fails at -O2.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - binaryen=121
