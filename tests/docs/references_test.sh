#!/usr/bin/env bash
# The manual names only calls, files, make targets and headings that exist.
exec python3 "$1/tests/docs/check_references.py" "$1"
