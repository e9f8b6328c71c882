# The compiler for the browser. tools/setup installs it into .env/web/emscripten/.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=4.0.9
