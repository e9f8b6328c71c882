// Rays, casts and overlaps. They refill the same few objects, so that none allocates.

class JoltQueries {
    #box = new jolt.BoxShape(joltArguments.one, 0);
    #capsule = new jolt.CapsuleShape(1, 1);
    #sphere = new jolt.SphereShape(1);
    #ray = new jolt.RRayCast();
    #rayOrigin = this.#ray.mOrigin;
    #rayDirection = this.#ray.mDirection;
    #cast = new jolt.RShapeCast(this.#sphere, joltArguments.one, jolt.RMat44.prototype.sIdentity(), joltArguments.one);
    #part = new jolt.SubShapeID();

    #raySettings = new jolt.RayCastSettings();
    #castSettings = new jolt.ShapeCastSettings();
    #overlapSettings = new jolt.CollideShapeSettings();
    #skipped = new jolt.IgnoreMultipleBodiesFilter();
    #anyShape = new jolt.ShapeFilter();

    #rayFinds = new jolt.CastRayCollectorJS();
    #castFinds = new jolt.CastShapeCollectorJS();
    #overlapFinds = new jolt.CollideShapeAllHitCollisionCollector(); // it needs no early end, and so no callbacks
    #search = 0;
    /** @type {((search: number) => number)[]} by function pointer, since the table is slow to ask */
    #weighers = [];

    constructor() {
        for (const shape of [this.#box, this.#capsule, this.#sphere]) shape.AddRef();
        const backFaces = jolt.EBackFaceMode_CollideWithBackFaces, allEdges = jolt.EActiveEdgeMode_CollideWithAll;
        this.#raySettings.mBackFaceModeTriangles = this.#overlapSettings.mBackFaceMode = backFaces;
        this.#castSettings.mBackFaceModeTriangles = this.#castSettings.mBackFaceModeConvex = backFaces;
        this.#castSettings.mActiveEdgeMode = this.#overlapSettings.mActiveEdgeMode = allEdges;
        this.#castSettings.mUseShrunkenShapeAndConvexRadius = this.#castSettings.mReturnDeepestPoint = true;

        for (const finds of [this.#rayFinds, this.#castFinds]) finds.Reset = finds.OnBody = joltIgnore;
        this.#rayFinds.AddHit = result => {
            this.#noteFind(result >> 2, JPH_RAY_RESULT);
            this.#weighCast(this.#rayFinds, (result >> 2) + JPH_RAY_RESULT.fraction);
        };
        this.#castFinds.AddHit = result => {
            this.#noteContact(result >> 2);
            this.#weighCast(this.#castFinds, (result >> 2) + JPH_SHAPE_RESULT.fraction);
        };
    }

    /** @param {number} result @param {{id: number, part: number}} layout */
    #noteFind(result, layout) {
        HEAP32[this.#search + JOLT_SEARCH.id] = jolt.HEAP32[result + layout.id];
        HEAP32[this.#search + JOLT_SEARCH.part] = jolt.HEAP32[result + layout.part];
    }

    /** @param {number} result */
    #noteContact(result) {
        this.#noteFind(result, JPH_SHAPE_RESULT);
        joltCopyOut(this.#search + JOLT_SEARCH.depth, result + JPH_SHAPE_RESULT.depth, 1);
        joltCopyOut(this.#search + JOLT_SEARCH.point, result + JPH_SHAPE_RESULT.point, 3);
        joltCopyOut(this.#search + JOLT_SEARCH.axis, result + JPH_SHAPE_RESULT.axis, 3);
    }

    #weigh() {
        const pointer = HEAPU32[this.#search + JOLT_SEARCH.weigh];
        return (this.#weighers[pointer] ??= wasmTable.get(pointer))(this.#search << 2);
    }

    /** @param {Jolt.CastRayCollector | Jolt.CastShapeCollector} finds @param {number} fraction its address */
    #weighCast(finds, fraction) {
        joltCopyOut(this.#search + JOLT_SEARCH.fraction, fraction, 1);
        const reach = this.#weigh();
        if (reach < finds.GetEarlyOutFraction()) finds.UpdateEarlyOutFraction(reach);
    }

    /** @param {number} probe */
    #shapeOf(probe) {
        const halfHeight = HEAPF32[probe + JOLT_PRIMITIVE.halfHeight];
        if (HEAPF32[probe + JOLT_PRIMITIVE.halfExtents] > 0) {
            joltCopyVectorIn(joltAddress(this.#box) + JPH_SHAPE.halfExtent, probe + JOLT_PRIMITIVE.halfExtents);
            return this.#box;
        }
        const round = halfHeight > 0 ? this.#capsule : this.#sphere;
        jolt.HEAPF32[joltAddress(round) + JPH_SHAPE.radius] = HEAPF32[probe + JOLT_PRIMITIVE.radius];
        jolt.HEAPF32[joltAddress(this.#capsule) + JPH_SHAPE.halfHeight] = halfHeight;
        return round;
    }

    /** @param {number} probe */
    #matrixOf(probe) {
        return jolt.RMat44.prototype.sRotationTranslation(
            joltArguments.rotation(probe + JOLT_PROBE.rotation), joltArguments.position(probe + JOLT_PROBE.position));
    }

    /** @param {number} probe */
    #treesOf(probe) {
        return joltLayers.treesWithout(HEAPU32[probe + JOLT_PROBE.skipMotions]);
    }

    /** @param {number} probe */
    #layersOf(probe) {
        return joltLayers.layersWithout(
            HEAPU32[probe + JOLT_PROBE.skipLayers], HEAPU32[probe + JOLT_PROBE.skipIgnoring]);
    }

    /** @param {number} probe */
    #bodiesOf(probe) {
        this.#skipped.Clear();
        for (let at = probe + JOLT_PROBE.skipIds; at < probe + JOLT_PROBE.skipIds + 2; at++)
            if (HEAPU32[at] !== JOLT_NO_BODY) this.#skipped.IgnoreBody(joltArguments.id(HEAPU32[at]));
        return this.#skipped;
    }

    /** @param {JoltSystem} system @param {number} probe @param {number} search */
    castRay(system, probe, search) {
        this.#search = search;
        joltTakeVector(this.#rayOrigin, probe + JOLT_PROBE.position);
        joltTakeVector(this.#rayDirection, probe + JOLT_PROBE.travel);
        this.#rayFinds.ResetEarlyOutFraction();
        system.queries.CastRay(this.#ray, this.#raySettings, this.#rayFinds,
            this.#treesOf(probe), this.#layersOf(probe), this.#bodiesOf(probe), this.#anyShape);
    }

    /** @param {JoltSystem} system @param {number} probe @param {number} search */
    castShape(system, probe, search) {
        this.#search = search;
        const shape = this.#shapeOf(probe), start = this.#matrixOf(probe), cast = joltAddress(this.#cast);
        const sameMatrix = /** @type {Jolt.Mat44} */ (/** @type {unknown} */ (start)); // in single precision
        const bounds = shape.GetWorldSpaceBounds(sameMatrix, joltArguments.one);
        bounds.ExpandBy(joltArguments.evenVector(HEAPF32[search + JOLT_SEARCH.margin]));
        jolt.HEAPU32[cast + JPH_SHAPE_CAST.shape] = jolt.getPointer(shape);
        joltCopyWithin(cast + JPH_SHAPE_CAST.start, joltAddress(start), JPH_MATRIX.words);
        joltCopyVectorIn(cast + JPH_SHAPE_CAST.direction, probe + JOLT_PROBE.travel);
        joltCopyWithin(cast + JPH_SHAPE_CAST.bounds, joltAddress(bounds), JPH_BOX.words);
        this.#castFinds.ResetEarlyOutFraction();
        system.queries.CastShape(this.#cast, this.#castSettings, joltArguments.position(probe + JOLT_PROBE.position),
            this.#castFinds, this.#treesOf(probe), this.#layersOf(probe), this.#bodiesOf(probe), this.#anyShape);
    }

    /** @param {JoltSystem} system @param {number} probe @param {number} search */
    overlap(system, probe, search) {
        this.#search = search;
        this.#overlapSettings.mMaxSeparationDistance = HEAPF32[search + JOLT_SEARCH.margin];
        this.#overlapFinds.Reset();
        system.queries.CollideShape(this.#shapeOf(probe), joltArguments.one, this.#matrixOf(probe),
            this.#overlapSettings, joltArguments.position(probe + JOLT_PROBE.position), this.#overlapFinds,
            this.#treesOf(probe), this.#layersOf(probe), this.#bodiesOf(probe), this.#anyShape);
        const finds = this.#overlapFinds.mHits;
        for (let i = 0, count = finds.size(); i < count; i++) {
            this.#noteContact(joltAddress(finds.at(i)));
            this.#weigh();
        }
    }

    /** @param {Jolt.Body} body @param {number} part @param {number} point */
    normalAt(body, part, point) {
        this.#part.SetValue(part);
        return body.GetWorldSpaceSurfaceNormal(this.#part, joltArguments.position(point));
    }
}

/** @type {JoltQueries} */
let joltQueries;
