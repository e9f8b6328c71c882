"""Icons written as PNG: white ones for tinting, drawn as distance fields, and portraits of models."""
