#include "physics/jolt/common.hpp"

#include <Jolt/Core/Factory.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/HeightFieldShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/ScaledShape.h>
#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>
#include <Jolt/RegisterTypes.h>

using namespace JPH;

static const tine_jolt_shape *finish(const ShapeSettings &settings) {
    ShapeSettings::ShapeResult result = settings.Create();
    return result.IsValid() ? tine_jolt_retain(from_jolt(result.Get().GetPtr())) : nullptr;
}

void tine_jolt_start(void) {
    [[maybe_unused]] static const bool registered = [] {
        RegisterDefaultAllocator();
        Factory::sInstance = new Factory;
        RegisterTypes();
        return true;
    }();
}

uint32_t tine_jolt_version(void) {
    return JPH_VERSION_MAJOR << 16 | JPH_VERSION_MINOR << 8 | JPH_VERSION_PATCH;
}

const tine_jolt_shape *tine_jolt_make_primitive(const tine_jolt_primitive *primitive) {
    if (primitive->half_extents.x > 0)
        return finish(BoxShapeSettings(to_jolt(primitive->half_extents), primitive->radius));
    if (primitive->half_height > 0)
        return finish(CapsuleShapeSettings(primitive->half_height, primitive->radius));
    return finish(SphereShapeSettings(primitive->radius));
}

const tine_jolt_shape *tine_jolt_make_hull(const tine_vec3 *points, int32_t count, float rounding) {
    ConvexHullShapeSettings settings;
    settings.mMaxConvexRadius = rounding;
    for (int32_t i = 0; i < count; i++)
        settings.mPoints.push_back(to_jolt(points[i]));
    return finish(settings);
}

const tine_jolt_shape *tine_jolt_make_mesh(const tine_vec3 *corners, int32_t count) {
    TriangleList triangles;
    for (int32_t i = 0; i < count; i += 3)
        triangles.emplace_back(to_jolt(corners[i]), to_jolt(corners[i + 1]), to_jolt(corners[i + 2]));
    return finish(MeshShapeSettings(triangles));
}

const tine_jolt_shape *tine_jolt_make_height_field(const float *heights, int32_t side, tine_vec3 offset,
                                                   tine_vec3 scale) {
    return finish(HeightFieldShapeSettings(heights, to_jolt(offset), to_jolt(scale), uint32(side)));
}

const tine_jolt_shape *tine_jolt_assemble(const tine_jolt_part *parts, int32_t count) {
    StaticCompoundShapeSettings settings;
    for (const tine_jolt_part *part = parts; part < parts + count; part++) {
        RefConst<Shape> shape = to_jolt(part->shape);
        if (to_jolt(part->scale) != Vec3::sOne())
            shape = new ScaledShape(shape, to_jolt(part->scale));
        settings.AddShape(to_jolt(part->pose.position), to_jolt(part->pose.rotation), shape);
    }
    return finish(settings);
}

const tine_jolt_shape *tine_jolt_retain(const tine_jolt_shape *shape) {
    to_jolt(shape)->AddRef();
    return shape;
}

void tine_jolt_release(const tine_jolt_shape *shape) {
    to_jolt(shape)->Release();
}

tine_vec3 tine_jolt_center_of_mass(const tine_jolt_shape *shape) {
    return from_jolt(to_jolt(shape)->GetCenterOfMass());
}
