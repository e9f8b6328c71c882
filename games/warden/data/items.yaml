stats:
  damage: {title: Damage, kind: damage}
  armour: {title: Armour, kind: armour}
  health: {title: Health, kind: max_health}
  stamina: {title: Stamina, kind: stamina}
  speed: {title: Speed, kind: speed}

equipment_slots:
  sword: {title: Sword}
  shield: {title: Shield}
  gun: {title: Gun}
  head: {title: Head}
  body: {title: Body}
  neck: {title: Neck}
  finger: {title: Finger}

statuses:
  stone_skin: {duration: 20, exposure: 0.5}

items:
  sword_worn:
    title: Worn Sword
    description: Notched by a hundred recruits before you.
    kind: equipment
    slot: sword
    stack: 1
    icon: icons/sword_worn.png
    model: models/sword_worn.glb
  sword_knight:
    title: Knight's Sword
    description: It lay in the chapel, and kept its edge.
    kind: equipment
    slot: sword
    stack: 1
    modifiers: [{stat: damage, factor: 1.25}]
    icon: icons/sword_knight.png
    model: models/sword_knight.glb
  sword_sun:
    title: Sun Blade
    description: Warm to the touch. The king locked it away for a reason.
    kind: equipment
    slot: sword
    stack: 1
    modifiers: [{stat: damage, factor: 1.5}]
    icon: icons/sword_sun.png
    model: models/sword_sun.glb
  shield_wood:
    title: Wooden Shield
    description: Three planks and good intentions.
    kind: equipment
    slot: shield
    stack: 1
    icon: icons/shield_wood.png
    model: models/shield_wood.glb
  shield_crest:
    title: Crested Shield
    description: Light and stiff, so that a blow tires you less.
    kind: equipment
    slot: shield
    stack: 1
    modifiers: [{stat: stamina, bonus: 25}, {stat: armour, bonus: 5}]
    icon: icons/shield_crest.png
    model: models/shield_crest.glb
  pistol:
    title: Pistol
    description: One true shot for each pull. Fires bullets.
    kind: equipment
    slot: gun
    stack: 1
    icon: icons/pistol.png
    model: models/pistol.glb
  repeater:
    title: Repeater
    description: Fires bullets for as long as you hold the trigger.
    kind: equipment
    slot: gun
    stack: 1
    icon: icons/repeater.png
    model: models/repeater.glb
  blunderbuss:
    title: Blunderbuss
    description: A fistful of shot. At close range it breaks any guard.
    kind: equipment
    slot: gun
    stack: 1
    icon: icons/blunderbuss.png
    model: models/blunderbuss.glb
  crossbow:
    title: Crossbow
    description: Its bolts go through a raised shield.
    kind: equipment
    slot: gun
    stack: 1
    icon: icons/crossbow.png
    model: models/crossbow.glb
  mortar:
    title: Hand Mortar
    description: Lobs grenades over cover. Stand well back.
    kind: equipment
    slot: gun
    stack: 1
    icon: icons/mortar.png
    model: models/mortar.glb
  hat_hood:
    title: Ranger's Hood
    description: Thick wool turns a glancing blow.
    kind: equipment
    slot: head
    stack: 1
    modifiers: [{stat: armour, bonus: 8}]
    icon: icons/hat_hood.png
    model: models/hat_hood.glb
  hat_feather:
    title: Feathered Cap
    description: Nobody has ever been slow in this hat.
    kind: equipment
    slot: head
    stack: 1
    modifiers: [{stat: speed, factor: 1.08}, {stat: stamina, bonus: 15}]
    icon: icons/hat_feather.png
    model: models/hat_feather.glb
  hat_helm:
    title: Iron Helm
    description: Dented on the outside, which is the idea.
    kind: equipment
    slot: head
    stack: 1
    modifiers: [{stat: armour, bonus: 20}]
    icon: icons/hat_helm.png
    model: models/hat_helm.glb
  armour_mail:
    title: Mail Shirt
    description: Ten thousand rings, and hardly any rust.
    kind: equipment
    slot: body
    stack: 1
    modifiers: [{stat: armour, bonus: 20}]
    icon: icons/armour_mail.png
    model: models/armour_mail.glb
  armour_plate:
    title: Plate Armour
    description: Slow to run in, and slower to get through.
    kind: equipment
    slot: body
    stack: 1
    modifiers: [{stat: armour, bonus: 45}, {stat: speed, factor: 0.95}]
    icon: icons/armour_plate.png
    model: models/armour_plate.glb
  amulet:
    title: Heart Amulet
    description: It beats a little faster than yours.
    kind: equipment
    slot: neck
    stack: 1
    modifiers: [{stat: health, bonus: 25}]
    icon: icons/amulet.png
    model: models/amulet.glb
  ring:
    title: Ring of Breath
    description: A second wind, worn on a finger.
    kind: equipment
    slot: finger
    stack: 1
    modifiers: [{stat: stamina, bonus: 20}]
    icon: icons/ring.png
    model: models/ring.glb
  potion:
    title: Potion
    description: Restores 40 health.
    kind: consumable
    healing: 40
    stack: 5
    icon: icons/potion.png
    model: models/potion.glb
  potion_large:
    title: Large Potion
    description: Restores 90 health.
    kind: consumable
    healing: 90
    stack: 3
    icon: icons/potion_large.png
    model: models/potion_large.glb
  tonic:
    title: Stone Tonic
    description: Halves all harm for 20 seconds.
    kind: consumable
    status: stone_skin
    stack: 3
    icon: icons/tonic.png
    model: models/tonic.glb
  bullets:
    title: Bullets
    description: For the pistol and the repeater.
    kind: ammunition
    most: 150
    icon: icons/ammo_pouch.png
    model: models/ammo_pouch.glb
  shot:
    title: Shot
    description: For the blunderbuss.
    kind: ammunition
    most: 24
    tint: "#ffb080"
    icon: icons/ammo_pouch.png
    model: models/ammo_pouch.glb
  bolts:
    title: Bolts
    description: For the crossbow.
    kind: ammunition
    most: 24
    icon: icons/bolt.png
    model: models/bolt.glb
  grenades:
    title: Grenades
    description: For the hand mortar.
    kind: ammunition
    most: 8
    icon: icons/grenade.png
    model: models/grenade.glb
  key:
    title: Treasury Key
    description: It fits the door at the far end of the great hall.
    kind: key
    icon: icons/key.png
    model: models/key.glb
  coins:
    title: Old Coins
    description: No shop has taken these for a century.
    kind: junk
    icon: icons/coins.png
    model: models/coins.glb
  goblet:
    title: Goblet
    description: Handsome, and it leaks.
    kind: junk
    icon: icons/goblet.png
    model: models/goblet.glb
  cog:
    title: Cog
    description: Something, somewhere, has stopped turning.
    kind: junk
    icon: icons/cog.png
    model: models/cog.glb
