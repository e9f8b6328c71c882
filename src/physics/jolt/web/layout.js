// Where things lie in memory, in 32-bit words from the start of each struct.

// The structs of binding.h, in the engine's memory. A pose is a position and then a rotation.
const JOLT_PRIMITIVE = { halfExtents: 0, radius: 3, halfHeight: 4 };
const JOLT_PART = { shape: 0, scale: 1, position: 4, rotation: 7, words: 11 };
const JOLT_ROOM = { bodies: 0, pairs: 1, contacts: 2 };
const JOLT_BODY = {
    shape: 0, id: 1, motion: 2, layer: 3, ignoredLayers: 4, position: 5, rotation: 8, velocity: 12, spin: 15,
    mass: 18, friction: 19, bounce: 20, damping: 21, spinDamping: 22, gravityScale: 23,
    upright: 24, sleepless: 25, asleep: 26, words: 27,
};
const JOLT_ACTION = { wakeNeighbours: 1, place: 2, wake: 4, setVelocity: 8, addForce: 16, sweep: 32 };
const JOLT_ORDER = { id: 0, actions: 1, position: 2, rotation: 5, linear: 9, angular: 12, words: 15 };
const JOLT_JOINT_END = { id: 0, point: 1, axis: 4, normal: 7, words: 10 };
const JOLT_JOINT = {
    kept: 20, hinge: 21, minAngle: 22, maxAngle: 23, friction: 24, motorSpeed: 25, motorTorque: 26, words: 27,
};
const JOLT_MOTION = { id: 0, asleep: 1, innerRadius: 2, position: 3, rotation: 6, velocity: 10, spin: 13, words: 16 };
const JOLT_TOUCH = { ids: 0, touchedBefore: 2, pointCount: 3, normal: 4, points: 7, depth: 43, words: 44 };
const JOLT_TOUCH_POINT = { position: 0, firstVelocity: 3, secondVelocity: 6, words: 9 };
const JOLT_STEP = { seconds: 0, slop: 1, mostCorrectedDepth: 2, gravity: 3, motions: 7, touches: 8 };
const JOLT_PROBE = {
    position: 5, rotation: 8, travel: 12, skipLayers: 15, skipIgnoring: 16, skipIds: 17, skipMotions: 19,
};
const JOLT_SEARCH = { weigh: 0, margin: 1, id: 2, part: 3, fraction: 4, depth: 5, point: 6, axis: 9 };
const JOLT_NO_BODY = 0xffffffff;

// Jolt's own classes, in its memory: offsetof in the headers of the release below for wasm32, and the order of the
// members in JoltJS.h of jolt-physics 1.0.0. They serve where the package offers no call, or only one that allocates.
const JOLT_RELEASE = 0x050500;
const JPH_SETTINGS = { tempAllocatorSize: 3 };
const JPH_INTERFACE = { filters: 2, system: 5, words: 6 };
const JPH_TEMP_ALLOCATOR = { base: 1 };
const JPH_UPDATE_CONTEXT = { system: 0, errors: 6 };
const JPH_SHAPE = { radius: 7, halfHeight: 8, halfExtent: 8 };
const JPH_BOX = { words: 8 };
const JPH_MATRIX = { words: 16 };
const JPH_SHAPE_CAST = { shape: 0, start: 8, direction: 24, bounds: 28 };
const JPH_RAY_RESULT = { id: 0, fraction: 1, part: 2 };
const JPH_SHAPE_RESULT = { point: 4, axis: 8, depth: 12, part: 14, id: 15, fraction: 280 };
