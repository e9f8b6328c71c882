hud_looks:
  default:
    heart: icons/heart.png
    coin: icons/coin.png
    flag: icons/flag.png
    crown: icons/crown.png
    star: icons/star.png
    eye: icons/eye.png
    menu: icons/menu.png
    speeds: [icons/pause.png, icons/play.png, icons/speed2.png, icons/speed4.png]
    upgrade: icons/upgrade.png
    sell: icons/sell.png
    target: icons/target.png
    damage: icons/damage.png
    rate: icons/rate.png
    range: icons/range.png
    weak: icons/weak.png
    armoured: icons/armoured.png
    immune: icons/immune.png
    cross: icons/cross.png

# While a wave is on its way, the first of its lessons that is not yet done shows.
lessons:
  pick:
    wave: 1
    until: picking
    action: next_tower
    text: Grumbles are coming for the keep! Pick a tower below.
  build:
    wave: 1
    until: built
    action: select
    text: Build it beside the road. Bends are best.
  enough:
    wave: 1
    until: safe
    text: While the stream reaches the keep, some will get in. Build more, or select a tower and undo it.
  start:
    wave: 1
    action: call_wave
    text: Your towers will hold. Start the wave when you are ready.
  elements:
    wave: 2
    text: Cinders fear water, and fire does nothing to them. The cards say which towers suit each wave.
  upgrade:
    wave: 3
    until: upgraded
    action: select
    text: Select a tower to upgrade it, or to change whom it aims at.
  undo:
    wave: 5
    text: Try things out! Until the wave starts, what you buy for it sells back in full.
  forecast:
    wave: 4
    action: forecast
    text: From now on the enemy tries out its waves on your defence first. See what it found.
