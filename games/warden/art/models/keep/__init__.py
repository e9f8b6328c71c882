"""The keep: its plan, its collision and markers, and its looks."""
