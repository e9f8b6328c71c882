map_looks:
  meadow:
    title: Clover Meadow
    blurb: A gentle road with room to learn.
  frost:
    title: Frostfall Isle
    blurb: A long road, spread thin across the snow.
  ember:
    title: Ember Crossing
    blurb: A short road that crosses itself.
