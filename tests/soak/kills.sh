#!/usr/bin/env bash
# Usage: kills.sh BUILD_FOLDER. Kills a program 1,000 times while it writes the player's files.
set -euo pipefail
cmake --build "$1" --target test-app-profile
TINE_KILLS=1000 "$1/tests/test-app-profile" 2>&1 | grep -v '^/'
