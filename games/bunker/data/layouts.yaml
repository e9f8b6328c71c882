# The rooms, which art/models/rooms makes.
layouts:
  airlock: { title: Airlock, level: airlock, navmesh: airlock }
  dormitory: { title: Dormitory, level: dormitory, navmesh: dormitory }
  canteen: { title: Canteen, level: canteen, navmesh: canteen }
  generators: { title: Generator hall, level: generators, navmesh: generators }
  pumps: { title: Pump room, level: pumps, navmesh: pumps }
  hydroponics: { title: Hydroponics, level: hydroponics, navmesh: hydroponics }
  armoury: { title: Armoury, level: armoury, navmesh: armoury }
  infirmary: { title: Infirmary, level: infirmary, navmesh: infirmary }
  command: { title: Command room, level: command, navmesh: command }
  warehouse: { title: Warehouse, level: warehouse, navmesh: warehouse }
  workshop: { title: Workshop, level: workshop, navmesh: workshop }
  depot: { title: Rail depot, level: depot, navmesh: depot }
  reactor: { title: Reactor, level: reactor, navmesh: reactor }
  collapse: { title: Collapsed hall, level: collapse, navmesh: collapse }

levels:
  airlock: { model: rooms/airlock.glb }
  dormitory: { model: rooms/dormitory.glb }
  canteen: { model: rooms/canteen.glb }
  generators: { model: rooms/generators.glb }
  pumps: { model: rooms/pumps.glb }
  hydroponics: { model: rooms/hydroponics.glb }
  armoury: { model: rooms/armoury.glb }
  infirmary: { model: rooms/infirmary.glb }
  command: { model: rooms/command.glb }
  warehouse: { model: rooms/warehouse.glb }
  workshop: { model: rooms/workshop.glb }
  depot: { model: rooms/depot.glb }
  reactor: { model: rooms/reactor.glb }
  collapse: { model: rooms/collapse.glb }

navmeshes:
  airlock: { model: rooms/airlock.glb, bake: { radius: 0.4, tile: [24, 18] } }
  dormitory: { model: rooms/dormitory.glb, bake: { radius: 0.4, tile: [24, 18] } }
  canteen: { model: rooms/canteen.glb, bake: { radius: 0.4, tile: [24, 18] } }
  generators: { model: rooms/generators.glb, bake: { radius: 0.4, tile: [24, 18] } }
  pumps: { model: rooms/pumps.glb, bake: { radius: 0.4, tile: [24, 18] } }
  hydroponics: { model: rooms/hydroponics.glb, bake: { radius: 0.4, tile: [24, 18] } }
  armoury: { model: rooms/armoury.glb, bake: { radius: 0.4, tile: [24, 18] } }
  infirmary: { model: rooms/infirmary.glb, bake: { radius: 0.4, tile: [24, 18] } }
  command: { model: rooms/command.glb, bake: { radius: 0.4, tile: [24, 18] } }
  warehouse: { model: rooms/warehouse.glb, bake: { radius: 0.4, tile: [24, 18] } }
  workshop: { model: rooms/workshop.glb, bake: { radius: 0.4, tile: [24, 18] } }
  depot: { model: rooms/depot.glb, bake: { radius: 0.4, tile: [24, 18] } }
  reactor: { model: rooms/reactor.glb, bake: { radius: 0.4, tile: [24, 18] } }
  collapse: { model: rooms/collapse.glb, bake: { radius: 0.4, tile: [24, 18] } }
