# How a game goes. New Game picks the difficulty; any value can be changed with --set.
difficulty: normal
handicaps:
  - {health: 2, foe_health: 0.6, lives: 6}
  - {health: 1, foe_health: 1, lives: 4}
  - {health: 0.75, foe_health: 1.25, lives: 3}
shrine_lives: 1
chest_points: 50
urn_points: 10
life_points: 500

level: keep
navmesh: keep
hero: hero
keep_kit: keep_kit
rations: [{item: bullets, count: 30}, {item: shot, count: 5}, {item: bolts, count: 5}, {item: grenades, count: 2}]
mercy: 0.25
gunshot_noise: 12
summon_seconds: 1

furnishings:
  - {marker: gate, prefab: gate}
  - {marker: lever, prefab: lever}
  - {marker: door, prefab: door}
  - {marker: chest, prefab: chest}
  - {marker: checkpoint, prefab: checkpoint}
  - {marker: dummy, prefab: dummy}
  - {marker: target, prefab: target}
  - {marker: spikes, prefab: spikes}
  - {marker: fire, prefab: fire}
  - {marker: coin_urn, prefab: coin_urn}
  - {marker: bullet_urn, prefab: bullet_urn}
  - {marker: potion_urn, prefab: potion_urn}

lessons:
  - {marker: move, title: Move, deed: move, times: 70, actions: [move_up, sprint], labels: [Forward, Sprint],
     text: "Look around, and head up the yard. A sprint costs stamina."}
  - {marker: jump, title: Jump, deed: jump, beyond: 4.5, actions: jump, text: Clear the hurdle.}
  - {marker: double_jump, title: Jump again, deed: double_jump, beyond: 4.2, actions: jump,
     text: "Jump, and jump again at the top of it, to reach the ledge."}
  - {marker: melee, title: Lock on, deed: lock, actions: lock,
     text: Lock on to a dummy. Flick the camera to change target.}
  - {marker: melee, title: Strike, deed: strike, times: 6, conclusive: true, actions: attack,
     text: Three blows in a row lead to a spin that hits all round.}
  - {marker: chest, title: Open the chest, deed: loot, conclusive: true, actions: [interact, inventory],
     labels: [Open, Bag], text: What you find goes into your bag. Wear better gear from there.}
  - {marker: shoot, title: Shoot, deed: shoot, actions: [aim, attack], labels: [Aim, Fire],
     text: "Hold aim, and hit the target high on the wall."}
  - {marker: roll, title: Roll, deed: roll, beyond: 5, actions: roll,
     text: Roll over the spikes. Nothing hurts you in a roll.}
  - {marker: fight, title: Fight, deed: clear, conclusive: true, actions: [block, attack, drink],
     labels: [Block, Strike, Heal], text: Raise your shield just as his blow lands to parry it and leave him reeling.}
  - {marker: lever, title: Open the gate, deed: lever, actions: interact,
     text: Pull the lever. Practice gear stays in the yard.}

hoards:
  - {chest: yard, holds: [{item: pistol}, {item: bullets, count: 60}, {item: potion, count: 2}, {item: cog}]}
  - {chest: court_1, holds: [{item: pistol}, {item: bullets, count: 24}, {item: hat_hood}]}
  - {chest: court_2, holds: [{item: ring}, {item: potion}, {item: coins, count: 12}]}
  - {chest: market_1, holds: [{item: repeater}, {item: bullets, count: 60}]}
  - {chest: market_2, holds: [{item: armour_mail}, {item: blunderbuss}, {item: shot, count: 10}, {item: cog, count: 2}]}
  - {chest: market_3, holds: [{item: hat_feather}, {item: tonic}, {item: coins, count: 20}]}
  - {chest: cloister_1, holds: [{item: crossbow}, {item: bolts, count: 10}, {item: potion}]}
  - {chest: cloister_2, holds: [{item: shield_crest}, {item: potion_large}]}
  - {chest: chapel_1, holds: [{item: sword_knight}, {item: key}, {item: goblet}]}
  - {chest: rampart_1, holds: [{item: mortar}, {item: grenades, count: 6}, {item: potion}]}
  - {chest: rampart_2, holds: [{item: amulet}, {item: shot, count: 6}, {item: tonic}]}
  - {chest: hall_1, holds: [{item: grenades, count: 3}, {item: shot, count: 8}, {item: bullets, count: 40}]}
  - {chest: hall_2, holds: [{item: hat_helm}, {item: bolts, count: 6}, {item: potion_large}]}
  - {chest: treasury_1, holds: [{item: sword_sun}, {item: coins, count: 150}, {item: goblet, count: 2}]}
  - {chest: treasury_2, holds: [{item: armour_plate}, {item: potion_large}]}
