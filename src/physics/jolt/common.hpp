// What the files of the binding share.
#ifndef TINE_PHYSICS_JOLT_COMMON_HPP
#define TINE_PHYSICS_JOLT_COMMON_HPP

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Collision/ObjectLayer.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>

#include "physics/jolt/binding.h"

namespace JPH {
class PhysicsSystem;
}

const JPH::PhysicsSystem &tine_jolt_system(const tine_jolt *jolt);

inline JPH::Vec3 to_jolt(tine_vec3 v) {
    return {v.x, v.y, v.z};
}
inline JPH::Quat to_jolt(tine_quat q) {
    return JPH::Quat(q.x, q.y, q.z, q.w).Normalized();
}
inline const JPH::Shape *to_jolt(const tine_jolt_shape *shape) {
    return reinterpret_cast<const JPH::Shape *>(shape);
}
inline tine_vec3 from_jolt(JPH::Vec3Arg v) {
    return {v.GetX(), v.GetY(), v.GetZ()};
}
inline tine_quat from_jolt(JPH::QuatArg q) {
    return {q.GetX(), q.GetY(), q.GetZ(), q.GetW()};
}
inline const tine_jolt_shape *from_jolt(const JPH::Shape *shape) {
    return reinterpret_cast<const tine_jolt_shape *>(shape);
}

// An object layer holds, from its low bits: the motion type, the layer, and the layers that it ignores.
inline JPH::ObjectLayer object_layer(const tine_jolt_body &body) {
    return JPH::ObjectLayer(uint32_t(body.motion) | body.layer << 2 | body.ignored_layers << 6);
}
inline uint8_t motion_in(JPH::ObjectLayer layer) {
    return layer & 3;
}
inline uint32_t layer_bit_in(JPH::ObjectLayer layer) {
    return 1u << (layer >> 2 & 15);
}
inline uint32_t ignored_in(JPH::ObjectLayer layer) {
    return layer >> 6;
}
static_assert(6 + TINE_JOLT_LAYER_COUNT <= 8 * sizeof(JPH::ObjectLayer));

// Each motion type has a tree of its own in the broad phase.
enum : uint8_t { STATIC_TREE, KINEMATIC_TREE, DYNAMIC_TREE, TREE_COUNT };

#endif
