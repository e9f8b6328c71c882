// Takes a step of any system, and reports its motions and new contacts.

/**
 * One interface takes every system's steps, so that forks do not each need the memory for them.
 * @param {number} bytes
 */
function joltMakeStepper(bytes) {
    const least = 4; // its own system stays empty, but Jolt's hash maps overrun any smaller room
    return joltMakeInterface(least, least, least, bytes);
}

class JoltStepper {
    #bytes = 0;
    #owner = joltMakeStepper(0);
    #contacts = new jolt.ContactListenerJS();
    #activations = new jolt.BodyActivationListenerJS();
    #active = new jolt.BodyIDVector();
    /** @type {number[]} */
    #fellAsleep = [];
    /** @type {JoltSystem | null} */
    #stepping = null;
    #touches = 0;

    constructor() {
        const accept = jolt.ValidateResult_AcceptAllContactsForThisBodyPair;
        this.#contacts.OnContactValidate = () => accept;
        this.#contacts.OnContactAdded = (a, b, manifold) => this.#reportTouch(
            jolt.wrapPointer(a, jolt.Body), jolt.wrapPointer(b, jolt.Body),
            jolt.wrapPointer(manifold, jolt.ContactManifold));
        this.#contacts.OnContactPersisted = this.#contacts.OnContactRemoved = joltIgnore;
        this.#activations.OnBodyActivated = joltIgnore;
        this.#activations.OnBodyDeactivated = id => {
            if (this.#stepping) this.#fellAsleep.push(jolt.HEAPU32[id >> 2]);
        };
    }

    /** @param {JoltSystem} system */
    listenTo(system) {
        system.physics.SetContactListener(this.#contacts);
        system.physics.SetBodyActivationListener(this.#activations);
    }

    /** @param {Jolt.Body} a @param {Jolt.Body} b @param {Jolt.ContactManifold} manifold */
    #reportTouch(a, b, manifold) {
        const { physics, bodies } = /** @type {JoltSystem} */ (this.#stepping);
        const touch = joltAppend(this.#touches, JOLT_TOUCH.words), count = manifold.mRelativeContactPointsOn2.size();
        const first = a.GetID(), second = b.GetID();
        HEAPU32[touch + JOLT_TOUCH.ids] = first.GetIndexAndSequenceNumber();
        HEAPU32[touch + JOLT_TOUCH.ids + 1] = second.GetIndexAndSequenceNumber();
        HEAP32[touch + JOLT_TOUCH.touchedBefore] = Number(physics.WereBodiesInContact(first, second));
        HEAP32[touch + JOLT_TOUCH.pointCount] = count;
        HEAPF32[touch + JOLT_TOUCH.depth] = manifold.mPenetrationDepth;
        joltGiveVector(touch + JOLT_TOUCH.normal, manifold.mWorldSpaceNormal);
        for (let i = 0; i < count; i++) {
            const at = touch + JOLT_TOUCH.points + i * JOLT_TOUCH_POINT.words;
            const point = manifold.GetWorldSpaceContactPointOn2(i);
            joltGiveVector(at + JOLT_TOUCH_POINT.position, point);
            joltGiveVector(at + JOLT_TOUCH_POINT.firstVelocity, bodies.GetPointVelocity(first, point));
            joltGiveVector(at + JOLT_TOUCH_POINT.secondVelocity, bodies.GetPointVelocity(second, point));
        }
    }

    /** @param {JoltSystem} system @param {number} id @param {number} buffer */
    #reportMotion(system, id, buffer) {
        const body = system.body(id);
        if (!body.IsDynamic()) return;
        const motion = joltAppend(buffer, JOLT_MOTION.words);
        HEAPU32[motion + JOLT_MOTION.id] = id;
        HEAP32[motion + JOLT_MOTION.asleep] = Number(!body.IsActive());
        HEAPF32[motion + JOLT_MOTION.innerRadius] = body.GetShape().GetInnerRadius();
        joltGiveVector(motion + JOLT_MOTION.position, body.GetPosition());
        joltCopyOut(motion + JOLT_MOTION.rotation, joltAddress(body.GetRotation()), 4);
        joltGiveVector(motion + JOLT_MOTION.velocity, body.GetLinearVelocity());
        joltGiveVector(motion + JOLT_MOTION.spin, body.GetAngularVelocity());
    }

    /**
     * The package drops the errors of a step, so they are read from the context that it leaves behind. A step that
     * has anything to do puts the address of that at the start of its memory.
     * @param {JoltSystem} system @param {number} seconds @returns {boolean} whether there was room
     */
    #update(system, seconds) {
        if (system.stepBytes > this.#bytes) {
            jolt.destroy(this.#owner);
            this.#owner = joltMakeStepper(system.stepBytes);
            this.#bytes = system.stepBytes;
        }
        const heap = jolt.HEAPU32, slot = joltAddress(this.#owner) + JPH_INTERFACE.system, own = heap[slot];
        const memory = heap[joltAddress(this.#owner.GetTempAllocator()) + JPH_TEMP_ALLOCATOR.base] >> 2;
        const physics = jolt.getPointer(system.physics);
        heap[memory] = 0;
        heap[slot] = physics;
        this.#owner.Step(seconds, 1);
        heap[slot] = own;
        const context = heap[memory] >> 2;
        if (context && heap[context + JPH_UPDATE_CONTEXT.system] !== physics)
            throw new Error("This is not the release of jolt-physics that the binding was written for.");
        return !context || heap[context + JPH_UPDATE_CONTEXT.errors] === 0;
    }

    /** @param {JoltSystem} system @param {number} def */
    step(system, def) {
        const settings = system.physics.GetPhysicsSettings();
        settings.mPenetrationSlop = HEAPF32[def + JOLT_STEP.slop];
        settings.mMaxPenetrationDistance = HEAPF32[def + JOLT_STEP.mostCorrectedDepth];
        system.physics.SetPhysicsSettings(settings);
        system.physics.SetGravity(joltArguments.vector(def + JOLT_STEP.gravity));
        this.#touches = HEAPU32[def + JOLT_STEP.touches];
        this.#fellAsleep.length = 0;
        this.#stepping = system;
        const hadRoom = this.#update(system, HEAPF32[def + JOLT_STEP.seconds]);
        this.#stepping = null;

        const motions = HEAPU32[def + JOLT_STEP.motions];
        system.physics.GetActiveBodies(jolt.EBodyType_RigidBody, this.#active);
        const count = this.#active.size(), ids = count > 0 ? joltAddress(this.#active.at(0)) : 0;
        for (let i = 0; i < count; i++) this.#reportMotion(system, jolt.HEAPU32[ids + i], motions);
        for (const id of this.#fellAsleep) this.#reportMotion(system, id, motions);
        return hadRoom;
    }
}

/** @type {JoltStepper} */
let joltStepper;
