# How an enemy of each element takes each tower's damage.
elements:
  normal: {weak_to: [fire], armoured_against: [ghost]}
  flying: {weak_to: [normal], armoured_against: [fire], immune_to: [rock]}
  fire: {weak_to: [water], armoured_against: [flying], immune_to: [fire]}
  water: {weak_to: [flying], armoured_against: [fire], immune_to: [water]}
  rock: {weak_to: [rock, water], armoured_against: [normal, flying]}
  ghost: {weak_to: [ghost], armoured_against: [rock], immune_to: [normal]}

statuses:
  slow: {duration: 2, speed: 0.6}
  burn: {duration: 3, damage_per_second: 0.5, element: fire}
  curse: {duration: 4, exposure: 1.3}
  stall: {duration: 1.2, stuns: true}
  long_stall: {extends: stall, duration: 2.5}
  rally: {duration: 1.5, speed: 1.7}
  gust: {duration: 0.7, speed: 2}
  faded: {duration: 1.2, hides: true}
