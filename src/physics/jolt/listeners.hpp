// What Jolt calls back: the filters between layers, the reports of a step, and the stream of its state.
#ifndef TINE_PHYSICS_JOLT_LISTENERS_HPP
#define TINE_PHYSICS_JOLT_LISTENERS_HPP

#include "physics/jolt/common.hpp"

#include <Jolt/Physics/Body/BodyActivationListener.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/Physics/StateRecorder.h>

// Its header uses words of C that C++ lacks.
extern "C" void *tine_buffer_append(tine_buffer *buffer, const void *source, size_t size);

struct layers final : JPH::BroadPhaseLayerInterface, JPH::ObjectVsBroadPhaseLayerFilter, JPH::ObjectLayerPairFilter {
    JPH::uint GetNumBroadPhaseLayers() const override {
        return TREE_COUNT;
    }
    JPH::BroadPhaseLayer GetBroadPhaseLayer(JPH::ObjectLayer layer) const override {
        return JPH::BroadPhaseLayer(motion_in(layer));
    }
    bool ShouldCollide(JPH::ObjectLayer layer, JPH::BroadPhaseLayer tree) const override {
        return motion_in(layer) == DYNAMIC_TREE || tree.GetValue() == DYNAMIC_TREE;
    }
    bool ShouldCollide(JPH::ObjectLayer a, JPH::ObjectLayer b) const override {
        return !(ignored_in(a) & layer_bit_in(b)) && !(ignored_in(b) & layer_bit_in(a));
    }
};

struct step_listener final : JPH::ContactListener, JPH::BodyActivationListener {
    const JPH::PhysicsSystem *system = nullptr;
    const tine_jolt_step_def *step = nullptr;
    JPH::BodyIDVector fell_asleep;
    std::mutex mutex;

    void OnContactAdded(const JPH::Body &a, const JPH::Body &b, const JPH::ContactManifold &manifold,
                        JPH::ContactSettings &) override {
        tine_jolt_touch touch = {{a.GetID().GetIndexAndSequenceNumber(), b.GetID().GetIndexAndSequenceNumber()},
                                 system->WereBodiesInContact(a.GetID(), b.GetID()),
                                 int32_t(manifold.mRelativeContactPointsOn2.size()),
                                 from_jolt(manifold.mWorldSpaceNormal),
                                 {},
                                 manifold.mPenetrationDepth};
        static_assert(JPH::ContactConstraintManager::MaxContactPoints == sizeof touch.points / sizeof *touch.points);
        for (int32_t i = 0; i < touch.point_count; i++) {
            JPH::Vec3 point = manifold.GetWorldSpaceContactPointOn2(JPH::uint(i));
            touch.points[i] = {from_jolt(point),
                               {from_jolt(a.GetPointVelocity(point)), from_jolt(b.GetPointVelocity(point))}};
        }
        std::lock_guard lock(mutex);
        tine_buffer_append(step->touches, &touch, sizeof touch);
    }

    void OnBodyActivated(const JPH::BodyID &, JPH::uint64) override {
    }

    void OnBodyDeactivated(const JPH::BodyID &id, JPH::uint64) override {
        if (!step)
            return;
        std::lock_guard lock(mutex);
        fell_asleep.push_back(id);
    }
};

struct recorder final : JPH::StateRecorder {
    tine_buffer *out = nullptr;
    const uint8_t *at = nullptr, *end = nullptr;
    bool failed = false;

    void WriteBytes(const void *bytes, size_t size) override {
        tine_buffer_append(out, bytes, size);
    }
    void ReadBytes(void *bytes, size_t size) override {
        failed |= size > size_t(end - at);
        if (failed) {
            memset(bytes, 0, size);
            return;
        }
        memcpy(bytes, at, size);
        at += size;
    }
    bool IsEOF() const override {
        return failed;
    }
    bool IsFailed() const override {
        return failed;
    }
};

#endif
