element_looks:
  normal: {title: Normal, icon: icons/element_normal.png, color: "#f0d9a8"}
  flying: {title: Flying, icon: icons/element_flying.png, color: "#8fe8d8"}
  fire: {title: Fire, icon: icons/element_fire.png, color: "#ff8a4a"}
  water: {title: Water, icon: icons/element_water.png, color: "#62b4ff"}
  rock: {title: Rock, icon: icons/element_rock.png, color: "#d2a765"}
  ghost: {title: Ghost, icon: icons/element_ghost.png, color: "#c79bff"}
