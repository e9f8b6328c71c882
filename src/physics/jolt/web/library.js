// binding.h as an Emscripten library, over npm's jolt-physics. The page loads that with web/jolt.js, and gives it to
// the program as `Module.jolt`. The other scripts of this folder go in front of the program, and do the work.
//
// A struct that C passes or returns by value arrives as an address, the returned one first.

/** @type {Record<string, string[] | ((...words: number[]) => number | boolean | void)>} */
const joltLibrary = {
    tine_jolt_start__deps: ["tine_buffer_append", "$wasmTable"],
    tine_jolt_start: () => {
        if (jolt !== undefined) return;
        if (!Module.jolt) throw new Error("This game has physics, and the page has not loaded Jolt.");
        jolt = /** @type {typeof Jolt} */ (Module.jolt);
        joltArguments = new JoltArguments();
        joltLayers = new JoltLayers();
        joltStepper = new JoltStepper();
        joltOrders = new JoltOrders();
        joltRecorder = new JoltRecorder();
        joltQueries = new JoltQueries();
    },
    tine_jolt_version: () => JOLT_RELEASE,

    tine_jolt_make_primitive: primitive => joltMakePrimitive(primitive >> 2),
    tine_jolt_make_hull: (points, count, rounding) => joltMakeHull(points >> 2, count, rounding),
    tine_jolt_make_mesh: (corners, count) => joltMakeMesh(corners >> 2, count),
    tine_jolt_make_height_field: (heights, side, offset, scale) =>
        joltMakeHeightField(heights >> 2, side, offset >> 2, scale >> 2),
    tine_jolt_assemble: (parts, count) => joltAssemble(parts >> 2, count),
    tine_jolt_retain: shape => {
        joltShape(shape).AddRef();
        return shape;
    },
    tine_jolt_release: shape => joltShape(shape).Release(),
    tine_jolt_center_of_mass: (result, shape) => joltGiveVector(result >> 2, joltShape(shape).GetCenterOfMass()),

    tine_jolt_create: room => {
        const system = new JoltSystem(room >> 2);
        joltStepper.listenTo(system);
        return system.handle;
    },
    tine_jolt_destroy: system => joltSystems.get(system)?.destroy(),
    tine_jolt_add_bodies: (system, bodies, count) => joltSystem(system).add(bodies >> 2, count),
    tine_jolt_tidy: system => joltSystem(system).physics.OptimizeBroadPhase(),
    tine_jolt_remove_bodies: (system, ids, count) => joltSystem(system).remove(ids >> 2, count),
    tine_jolt_shape_of: (system, id) => jolt.getPointer(joltSystem(system).body(id).GetShape()),
    tine_jolt_obey: (handle, orders, count, stepSeconds) => {
        const system = joltSystem(handle);
        for (let i = 0; i < count; i++) joltOrders.obey(system, (orders >> 2) + i * JOLT_ORDER.words, stepSeconds);
    },
    tine_jolt_set_joints: (system, joints, count) => joltSetJoints(joltSystem(system), joints >> 2, count),
    tine_jolt_step: (system, def) => joltStepper.step(joltSystem(system), def >> 2),
    tine_jolt_save: (system, buffer) => joltRecorder.save(joltSystem(system), buffer),
    tine_jolt_restore: (system, bytes, size) => joltRecorder.restore(joltSystem(system), bytes, size),

    tine_jolt_cast_ray: (system, probe, search) => joltQueries.castRay(joltSystem(system), probe >> 2, search >> 2),
    tine_jolt_cast_shape: (system, probe, search) => joltQueries.castShape(joltSystem(system), probe >> 2, search >> 2),
    tine_jolt_overlap: (system, probe, search) => joltQueries.overlap(joltSystem(system), probe >> 2, search >> 2),
    tine_jolt_normal_at: (result, system, id, part, point) =>
        joltGiveVector(result >> 2, joltQueries.normalAt(joltSystem(system).body(id), part, point >> 2)),
};
addToLibrary(joltLibrary);
