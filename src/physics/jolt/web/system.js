// One of Jolt's systems and its bodies. The engine holds it by its place in `joltSystems`.

/** @type {Map<number, JoltSystem>} */
const joltSystems = new Map();

/** @param {number} handle */
function joltSystem(handle) {
    return /** @type {JoltSystem} */ (joltSystems.get(handle));
}

/**
 * The package makes a system only inside a JoltInterface, along with memory for its steps.
 * @param {number} bodies @param {number} pairs @param {number} contacts @param {number} stepBytes
 */
function joltMakeInterface(bodies, pairs, contacts, stepBytes) {
    // Each interface replaces Jolt's one factory without freeing it. Destroying a blank one frees it, and no more.
    const blank = joltMalloc(JPH_INTERFACE.words);
    jolt.destroy(jolt.wrapPointer(blank, jolt.JoltInterface));

    const settings = new jolt.JoltSettings();
    settings.mMaxBodies = bodies;
    settings.mMaxBodyPairs = pairs;
    settings.mMaxContactConstraints = contacts;
    settings.mBroadPhaseLayerInterface = joltLayers.trees;
    settings.mObjectVsBroadPhaseLayerFilter = joltLayers.treeFilter;
    settings.mObjectLayerPairFilter = joltLayers.pairFilter;
    jolt.HEAPU32[joltAddress(settings) + JPH_SETTINGS.tempAllocatorSize] = Math.max(stepBytes, 16); // never none
    const made = new jolt.JoltInterface(settings), at = joltAddress(made);
    jolt.destroy(settings);
    jolt.HEAPU32.fill(0, at + JPH_INTERFACE.filters, at + JPH_INTERFACE.system); // shared, so not its to delete
    return made;
}

/** @param {number} words @returns {number} the byte address of that many zeros */
function joltMalloc(words) {
    const bytes = /** @type {typeof Jolt & {_webidl_malloc(size: number): number}} */ (jolt)._webidl_malloc(words * 4);
    jolt.HEAPU32.fill(0, bytes >> 2, (bytes >> 2) + words);
    return bytes;
}

class JoltSystem {
    /** @type {Jolt.Constraint[]} */
    joints = [];

    /** @param {number} room */
    constructor(room) {
        const bodies = HEAP32[room + JOLT_ROOM.bodies], contacts = HEAP32[room + JOLT_ROOM.contacts];
        this.stepBytes = 2 ** 20 + (contacts + bodies) * 1024;
        this.owner = joltMakeInterface(bodies, HEAP32[room + JOLT_ROOM.pairs], contacts, 0);
        this.physics = this.owner.GetPhysicsSystem();
        this.bodies = this.physics.GetBodyInterfaceNoLock();
        this.locks = this.physics.GetBodyLockInterfaceNoLock();
        this.queries = this.physics.GetNarrowPhaseQueryNoLock();
        this.handle = jolt.getPointer(this.owner);
        joltSystems.set(this.handle, this);
    }

    destroy() {
        joltSetJoints(this, 0, 0);
        joltSystems.delete(this.handle);
        jolt.destroy(this.owner);
    }

    /** @param {number} id */
    body(id) {
        return this.locks.TryGetBody(joltArguments.id(id));
    }

    /** @param {number[]} ids */
    wake(ids) {
        this.bodies.ActivateBodies(joltArguments.ids(ids), ids.length);
    }

    /** @param {number} first @param {number} count */
    add(first, count) {
        const settings = new jolt.BodyCreationSettings(), ids = [], awake = [];
        settings.mMassPropertiesOverride.mInertia = jolt.Mat44.prototype.sIdentity();
        for (let body = first; body < first + count * JOLT_BODY.words; body += JOLT_BODY.words) {
            const id = HEAPU32[body + JOLT_BODY.id];
            joltDescribeBody(settings, body);
            this.bodies.CreateBodyWithID(joltArguments.id(id), settings);
            ids.push(id);
            if (!HEAP32[body + JOLT_BODY.asleep]) awake.push(id);
        }
        jolt.destroy(settings);
        const list = joltArguments.ids(ids), prepared = this.bodies.AddBodiesPrepare(list, count);
        this.bodies.AddBodiesFinalize(list, count, prepared, jolt.EActivation_DontActivate);
        this.wake(awake);
    }

    /** @param {number} ids @param {number} count */
    remove(ids, count) {
        const list = joltArguments.ids(HEAPU32.subarray(ids, ids + count));
        this.bodies.RemoveBodies(list, count);
        this.bodies.DestroyBodies(list, count);
    }
}

/** @param {Jolt.BodyCreationSettings} settings @param {number} body */
function joltDescribeBody(settings, body) {
    const motion = HEAP32[body + JOLT_BODY.motion], dynamic = motion === jolt.EMotionType_Dynamic;
    settings.SetShape(joltShape(HEAPU32[body + JOLT_BODY.shape]));
    settings.mPosition = joltArguments.position(body + JOLT_BODY.position);
    settings.mRotation = joltArguments.rotation(body + JOLT_BODY.rotation);
    settings.mMotionType = motion;
    settings.mObjectLayer =
        joltLayerOfBody(motion, HEAPU32[body + JOLT_BODY.layer], HEAPU32[body + JOLT_BODY.ignoredLayers]);
    settings.mLinearVelocity = joltArguments.vector(body + JOLT_BODY.velocity);
    settings.mAngularVelocity = joltArguments.vector(body + JOLT_BODY.spin);
    settings.mFriction = HEAPF32[body + JOLT_BODY.friction];
    settings.mRestitution = HEAPF32[body + JOLT_BODY.bounce];
    settings.mLinearDamping = HEAPF32[body + JOLT_BODY.damping];
    settings.mAngularDamping = HEAPF32[body + JOLT_BODY.spinDamping];
    settings.mGravityFactor = HEAPF32[body + JOLT_BODY.gravityScale];
    settings.mAllowSleeping = !HEAP32[body + JOLT_BODY.sleepless];
    settings.mMassPropertiesOverride.mMass = HEAPF32[body + JOLT_BODY.mass];
    settings.mOverrideMassProperties =
        dynamic ? jolt.EOverrideMassProperties_CalculateInertia : jolt.EOverrideMassProperties_MassAndInertiaProvided;
    const tipping = jolt.EAllowedDOFs_RotationX | jolt.EAllowedDOFs_RotationZ;
    settings.mAllowedDOFs = jolt.EAllowedDOFs_All & ~(dynamic && HEAP32[body + JOLT_BODY.upright] ? tipping : 0);
}
