// Carries out tine_jolt_orders.

class JoltOrders {
    #reach = new jolt.AABox();
    #collector = new jolt.CollideShapeBodyCollectorJS();
    /** @type {number[]} */
    #offered = [];

    constructor() {
        this.#collector.Reset = joltIgnore;
        this.#collector.AddHit = id => void this.#offered.push(jolt.HEAPU32[id >> 2]);
    }

    /**
     * The broad phase's boxes depend on its history, so each body that it offers is held to its own.
     * @param {JoltSystem} system @param {Jolt.Body} of
     */
    #wakeNeighbours(system, of) {
        joltCopyWithin(joltAddress(this.#reach), joltAddress(of.GetWorldSpaceBounds()), JPH_BOX.words);
        this.#reach.ExpandBy(joltArguments.evenVector(system.physics.GetPhysicsSettings().mSpeculativeContactDistance));
        this.#offered.length = 0;
        system.physics.GetBroadPhaseQuery().CollideAABox(this.#reach, this.#collector,
            joltLayers.treesWithout(JOLT_ALL_TREES ^ (1 << JOLT_DYNAMIC_TREE)), joltLayers.layersWithout(0, 0));
        system.wake(this.#offered.filter(id => {
            const body = system.body(id);
            return !body.IsActive() && body.GetWorldSpaceBounds().OverlapsAABox(this.#reach);
        }));
    }

    /** @param {JoltSystem} system @param {number} order @param {number} stepSeconds */
    obey(system, order, stepSeconds) {
        const id = HEAPU32[order + JOLT_ORDER.id], actions = HEAPU32[order + JOLT_ORDER.actions];
        const position = order + JOLT_ORDER.position, rotation = order + JOLT_ORDER.rotation;
        const body = system.body(id);
        if (actions & JOLT_ACTION.wakeNeighbours) this.#wakeNeighbours(system, body);
        if (actions & JOLT_ACTION.place) {
            system.bodies.SetPositionAndRotation(joltArguments.id(id), joltArguments.position(position),
                joltArguments.rotation(rotation), jolt.EActivation_DontActivate);
            if (actions & JOLT_ACTION.wakeNeighbours) this.#wakeNeighbours(system, body);
        }
        if (actions & JOLT_ACTION.wake) system.bodies.ActivateBody(joltArguments.id(id));
        if (actions & JOLT_ACTION.setVelocity) {
            body.SetLinearVelocityClamped(joltArguments.vector(order + JOLT_ORDER.linear));
            body.SetAngularVelocityClamped(joltArguments.vector(order + JOLT_ORDER.angular));
        }
        if (actions & JOLT_ACTION.addForce) {
            body.AddForce(joltArguments.vector(order + JOLT_ORDER.linear));
            body.AddTorque(joltArguments.vector(order + JOLT_ORDER.angular));
        }
        if (actions & JOLT_ACTION.sweep)
            body.MoveKinematic(joltArguments.position(position), joltArguments.rotation(rotation), stepSeconds);
    }
}

/** @type {JoltOrders} */
let joltOrders;
