"""White icons for tinting, drawn as distance fields and written as PNG."""
