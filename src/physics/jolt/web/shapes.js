// Shapes, which the engine holds by their addresses in Jolt's memory.

/** @param {number} handle */
function joltShape(handle) {
    return jolt.wrapPointer(handle, jolt.Shape);
}

/** @param {Jolt.ShapeSettings} settings which it destroys @returns {number} a reference, or 0 */
function joltFinishShape(settings) {
    const result = settings.Create();
    const shape = result.IsValid() ? result.Get() : null;
    shape?.AddRef();
    result.Clear();
    jolt.destroy(settings);
    return shape ? jolt.getPointer(shape) : 0;
}

/** @param {number} primitive */
function joltMakePrimitive(primitive) {
    const extents = primitive + JOLT_PRIMITIVE.halfExtents;
    const radius = HEAPF32[primitive + JOLT_PRIMITIVE.radius];
    const halfHeight = HEAPF32[primitive + JOLT_PRIMITIVE.halfHeight];
    if (HEAPF32[extents] > 0) return joltFinishShape(new jolt.BoxShapeSettings(joltArguments.vector(extents), radius));
    if (halfHeight > 0) return joltFinishShape(new jolt.CapsuleShapeSettings(halfHeight, radius));
    return joltFinishShape(new jolt.SphereShapeSettings(radius));
}

/** @param {number} points @param {number} count @param {number} rounding */
function joltMakeHull(points, count, rounding) {
    const settings = new jolt.ConvexHullShapeSettings();
    settings.mMaxConvexRadius = rounding;
    for (let i = 0; i < count; i++) settings.mPoints.push_back(joltArguments.vector(points + 3 * i));
    return joltFinishShape(settings);
}

/** @param {number} corners @param {number} count */
function joltMakeMesh(corners, count) {
    const triangles = new jolt.TriangleList(), triangle = new jolt.Triangle();
    triangle.mMaterialIndex = triangle.mUserData = 0;
    triangles.reserve(count / 3);
    for (let i = 0; i < count; i += 3) {
        jolt.HEAP32.set(HEAP32.subarray(corners + 3 * i, corners + 3 * i + 9), joltAddress(triangle));
        triangles.push_back(triangle);
    }
    const settings = new jolt.MeshShapeSettings(triangles);
    jolt.destroy(triangle);
    jolt.destroy(triangles);
    return joltFinishShape(settings);
}

/** @param {number} heights @param {number} side @param {number} offset @param {number} scale */
function joltMakeHeightField(heights, side, offset, scale) {
    const settings = new jolt.HeightFieldShapeSettings();
    settings.mOffset = joltArguments.vector(offset);
    settings.mScale = joltArguments.vector(scale);
    settings.mSampleCount = side;
    settings.mHeightSamples.resize(side * side);
    jolt.HEAP32.set(HEAP32.subarray(heights, heights + side * side), joltAddress(settings.mHeightSamples.data()));
    return joltFinishShape(settings);
}

/** @param {number} parts @param {number} count */
function joltAssemble(parts, count) {
    const settings = new jolt.StaticCompoundShapeSettings();
    for (let part = parts; part < parts + count * JOLT_PART.words; part += JOLT_PART.words) {
        const shape = joltShape(HEAPU32[part + JOLT_PART.shape]), scale = joltArguments.vector(part + JOLT_PART.scale);
        const scaled = scale.Equals(joltArguments.one) ? shape : new jolt.ScaledShape(shape, scale);
        settings.AddShapeShape(joltArguments.vector(part + JOLT_PART.position),
            joltArguments.rotation(part + JOLT_PART.rotation), scaled, 0);
    }
    return joltFinishShape(settings);
}
