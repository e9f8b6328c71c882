# What there is to steal. An impact takes (its speed - safe_speed) x multiplier; a drop from the hand is about 4.7 m/s.
fragile_kinds:
  clay_jug:
    {label: Clay jug, model: models/artefacts/clay_jug.glb, mass: 1.5, sound: hit_clay, shatter_sound: shatter,
     safe_speed: 2, multiplier: 7, least_value: 40, greatest_value: 70, shard_color: "#b9714a"}
  faience_hippo:
    {label: Faience hippo, model: models/artefacts/faience_hippo.glb, mass: 0.8, sound: hit_faience, shatter_sound: shatter,
     safe_speed: 2, multiplier: 9, least_value: 60, greatest_value: 100, shard_color: "#3fb8c4"}
  shabti:
    {label: Shabti, model: models/artefacts/shabti.glb, mass: 1.0, sound: hit_faience, shatter_sound: shatter,
     safe_speed: 2.2, multiplier: 11, least_value: 90, greatest_value: 130, shard_color: "#4aa6a0"}
  tablet:
    {label: Carved tablet, model: models/artefacts/tablet.glb, mass: 5, sound: hit_stone, shatter_sound: shatter,
     safe_speed: 2.8, multiplier: 14, least_value: 120, greatest_value: 170, shard_color: "#cdb68a"}
  canopic_jar:
    {label: Canopic jar, model: models/artefacts/canopic_jar.glb, mass: 3, sound: hit_alabaster, shatter_sound: shatter,
     safe_speed: 2, multiplier: 20, least_value: 160, greatest_value: 220, shard_color: "#eadfc6"}
  lotus_cup:
    {label: Lotus cup, model: models/artefacts/lotus_cup.glb, mass: 0.7, sound: hit_alabaster, shatter_sound: shatter,
     safe_speed: 1.8, multiplier: 28, least_value: 200, greatest_value: 280, shard_color: "#f1e8d4"}
  glass_fish:
    {label: Glass fish, model: models/artefacts/glass_fish.glb, mass: 0.4, sound: hit_glass, shatter_sound: shatter,
     safe_speed: 1.5, multiplier: 55, least_value: 260, greatest_value: 350, shard_color: "#3f7fd6"}
  cat_statue:
    {label: Temple cat, model: models/artefacts/cat_statue.glb, mass: 10, sound: hit_bronze, shatter_sound: shatter,
     safe_speed: 2.8, multiplier: 30, least_value: 320, greatest_value: 420, shard_color: "#4d4a3c"}
  scarab:
    {label: Jewelled scarab, model: models/artefacts/scarab.glb, mass: 0.9, sound: hit_gold, shatter_sound: shatter,
     safe_speed: 2.4, multiplier: 45, least_value: 400, greatest_value: 510, shard_color: "#2b4fb0"}
  harp:
    {label: Court harp, model: models/artefacts/harp.glb, mass: 2.5, sound: hit_strings, shatter_sound: shatter,
     safe_speed: 1.8, multiplier: 60, least_value: 480, greatest_value: 620, shard_color: "#8a5a30"}
  crown:
    {label: Sun crown, model: models/artefacts/crown.glb, mass: 2, sound: hit_gold, shatter_sound: shatter,
     safe_speed: 2, multiplier: 70, least_value: 600, greatest_value: 760, shard_color: "#d9483a"}
  golden_mask:
    {label: Golden mask, model: models/artefacts/golden_mask.glb, mass: 11, sound: hit_gold, shatter_sound: shatter,
     safe_speed: 1.8, multiplier: 95, least_value: 800, greatest_value: 1000, shard_color: "#e8b83c"}
  replica:
    {label: Plaster copy, model: models/artefacts/replica.glb, mass: 1.2, sound: hit_clay, shatter_sound: shatter,
     safe_speed: 2, multiplier: 12, least_value: 100, greatest_value: 100, shard_color: "#ece6da"}

prefabs:
  replica: {transform: {}, grabbable: {}, fragile: {kind: replica}}
  clay_jug: {extends: replica, artefact: {}, fragile: {kind: clay_jug}}
  faience_hippo: {extends: replica, artefact: {}, fragile: {kind: faience_hippo}}
  shabti: {extends: replica, artefact: {}, fragile: {kind: shabti}}
  tablet: {extends: replica, artefact: {}, fragile: {kind: tablet}}
  canopic_jar: {extends: replica, artefact: {}, fragile: {kind: canopic_jar}}
  lotus_cup: {extends: replica, artefact: {}, fragile: {kind: lotus_cup}}
  glass_fish: {extends: replica, artefact: {}, fragile: {kind: glass_fish}}
  cat_statue: {extends: replica, artefact: {}, fragile: {kind: cat_statue}}
  scarab: {extends: replica, artefact: {}, fragile: {kind: scarab}}
  harp: {extends: replica, artefact: {}, fragile: {kind: harp}}
  crown: {extends: replica, artefact: {}, fragile: {kind: crown}}
  golden_mask: {extends: replica, artefact: {}, fragile: {kind: golden_mask}}
