#include "physics/jolt/listeners.hpp"
#include "physics/jolt/workers.hpp"

#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/Shape/Shape.h>
#include <Jolt/Physics/Constraints/FixedConstraint.h>
#include <Jolt/Physics/Constraints/HingeConstraint.h>
#include <optional>

using namespace JPH;

static_assert(BodyID::cSequenceNumberShift == TINE_JOLT_SLOT_BITS);

struct tine_jolt {
    tine_jolt_room room{};
    layers filters;
    step_listener listener;
    PhysicsSystem system;
    Array<Ref<Constraint>> joints;
    BodyIDVector ids;
    // Made by the first step, which many forks never take.
    std::optional<TempAllocatorImplWithMallocFallback> memory;
    std::optional<workers> threads;

    BodyInterface &bodies() {
        return system.GetBodyInterfaceNoLock();
    }
    Body &body(BodyID id) const {
        return *system.GetBodyLockInterfaceNoLock().TryGetBody(id);
    }
};

const PhysicsSystem &tine_jolt_system(const tine_jolt *jolt) {
    return jolt->system;
}

tine_jolt *tine_jolt_create(tine_jolt_room room) {
    auto *jolt = new tine_jolt;
    jolt->room = room;
    jolt->system.Init(uint(room.bodies), 0, uint(room.pairs), uint(room.contacts), jolt->filters, jolt->filters,
                      jolt->filters);
    jolt->listener.system = &jolt->system;
    jolt->system.SetContactListener(&jolt->listener);
    jolt->system.SetBodyActivationListener(&jolt->listener);
    return jolt;
}

void tine_jolt_destroy(tine_jolt *jolt) {
    delete jolt;
}

static BodyCreationSettings settings_of(const tine_jolt_body &body) {
    BodyCreationSettings settings(to_jolt(body.shape), to_jolt(body.pose.position), to_jolt(body.pose.rotation),
                                  EMotionType(body.motion), object_layer(body));
    settings.mLinearVelocity = to_jolt(body.velocity);
    settings.mAngularVelocity = to_jolt(body.spin);
    settings.mFriction = body.friction;
    settings.mRestitution = body.bounce;
    settings.mLinearDamping = body.damping;
    settings.mAngularDamping = body.spin_damping;
    settings.mGravityFactor = body.gravity_scale;
    settings.mAllowSleeping = !body.sleepless;
    settings.mMassPropertiesOverride.mMass = body.mass;
    if (settings.mMotionType != EMotionType::Dynamic) {
        // A mesh has no mass to work out, and Jolt wants one for whatever moves.
        settings.mOverrideMassProperties = EOverrideMassProperties::MassAndInertiaProvided;
        settings.mMassPropertiesOverride.mInertia = Mat44::sIdentity();
        return settings;
    }
    settings.mOverrideMassProperties = EOverrideMassProperties::CalculateInertia;
    if (body.upright)
        settings.mAllowedDOFs = ~(EAllowedDOFs::RotationX | EAllowedDOFs::RotationZ) & EAllowedDOFs::All;
    return settings;
}

void tine_jolt_add_bodies(tine_jolt *jolt, const tine_jolt_body *bodies, int32_t count) {
    jolt->ids.clear();
    for (int32_t i = 0; i < count; i++)
        jolt->ids.push_back(jolt->bodies().CreateBodyWithID(BodyID(bodies[i].id), settings_of(bodies[i]))->GetID());
    BodyInterface::AddState state = jolt->bodies().AddBodiesPrepare(jolt->ids.data(), count);
    jolt->bodies().AddBodiesFinalize(jolt->ids.data(), count, state, EActivation::DontActivate);
    jolt->ids.clear();
    for (int32_t i = 0; i < count; i++)
        if (!bodies[i].asleep)
            jolt->ids.emplace_back(bodies[i].id);
    jolt->bodies().ActivateBodies(jolt->ids.data(), int(jolt->ids.size()));
}

void tine_jolt_tidy(tine_jolt *jolt) {
    jolt->system.OptimizeBroadPhase();
}

void tine_jolt_remove_bodies(tine_jolt *jolt, const uint32_t *ids, int32_t count) {
    jolt->ids.clear();
    for (int32_t i = 0; i < count; i++)
        jolt->ids.emplace_back(ids[i]);
    jolt->bodies().RemoveBodies(jolt->ids.data(), count);
    jolt->bodies().DestroyBodies(jolt->ids.data(), count);
}

const tine_jolt_shape *tine_jolt_shape_of(const tine_jolt *jolt, uint32_t id) {
    return from_jolt(jolt->body(BodyID(id)).GetShape());
}

// The broad phase's boxes depend on its history, so each body that it offers is held to its own.
static void wake_neighbours(tine_jolt *jolt, const Body &of) {
    struct sleepers final : CollideShapeBodyCollector {
        tine_jolt *jolt = nullptr;
        AABox reach;
        void AddHit(const BodyID &id) override {
            if (!jolt->body(id).IsActive() && jolt->body(id).GetWorldSpaceBounds().Overlaps(reach))
                jolt->ids.push_back(id);
        }
    } found;
    found.jolt = jolt;
    found.reach = of.GetWorldSpaceBounds();
    found.reach.ExpandBy(Vec3::sReplicate(jolt->system.GetPhysicsSettings().mSpeculativeContactDistance));
    jolt->ids.clear();
    jolt->system.GetBroadPhaseQuery().CollideAABox(found.reach, found,
                                                   SpecifiedBroadPhaseLayerFilter(BroadPhaseLayer(DYNAMIC_TREE)));
    jolt->bodies().ActivateBodies(jolt->ids.data(), int(jolt->ids.size()));
}

void tine_jolt_obey(tine_jolt *jolt, const tine_jolt_order *orders, int32_t count, float step_seconds) {
    for (const tine_jolt_order *order = orders; order < orders + count; order++) {
        BodyID id(order->id);
        Body &body = jolt->body(id);
        if (order->actions & TINE_JOLT_WAKE_NEIGHBOURS)
            wake_neighbours(jolt, body);
        if (order->actions & TINE_JOLT_PLACE) {
            jolt->bodies().SetPositionAndRotation(id, to_jolt(order->pose.position), to_jolt(order->pose.rotation),
                                                  EActivation::DontActivate);
            if (order->actions & TINE_JOLT_WAKE_NEIGHBOURS)
                wake_neighbours(jolt, body);
        }
        if (order->actions & TINE_JOLT_WAKE)
            jolt->bodies().ActivateBody(id);
        if (order->actions & TINE_JOLT_SET_VELOCITY) {
            body.SetLinearVelocityClamped(to_jolt(order->linear));
            body.SetAngularVelocityClamped(to_jolt(order->angular));
        }
        if (order->actions & TINE_JOLT_ADD_FORCE) {
            body.AddForce(to_jolt(order->linear));
            body.AddTorque(to_jolt(order->angular));
        }
        if (order->actions & TINE_JOLT_SWEEP)
            body.MoveKinematic(to_jolt(order->pose.position), to_jolt(order->pose.rotation), step_seconds);
    }
}

static Constraint *make_joint(const tine_jolt *jolt, const tine_jolt_joint &joint) {
    const auto &one = joint.ends[0], &two = joint.ends[1];
    Body &first = one.id == TINE_JOLT_NO_BODY ? Body::sFixedToWorld : jolt->body(BodyID(one.id));
    Body &second = jolt->body(BodyID(two.id));
    auto anchored = [&](auto settings) {
        settings.mSpace = EConstraintSpace::LocalToBodyCOM;
        settings.mPoint1 = to_jolt(one.point) - first.GetShape()->GetCenterOfMass();
        settings.mPoint2 = to_jolt(two.point) - second.GetShape()->GetCenterOfMass();
        return settings.Create(first, second);
    };
    if (joint.hinge) {
        HingeConstraintSettings settings;
        settings.mHingeAxis1 = to_jolt(one.axis);
        settings.mHingeAxis2 = to_jolt(two.axis);
        settings.mNormalAxis1 = to_jolt(one.normal);
        settings.mNormalAxis2 = to_jolt(two.normal);
        return anchored(settings);
    }
    FixedConstraintSettings settings;
    settings.mAxisX1 = to_jolt(one.axis);
    settings.mAxisX2 = to_jolt(two.axis);
    settings.mAxisY1 = to_jolt(one.normal);
    settings.mAxisY2 = to_jolt(two.normal);
    return anchored(settings);
}

static void tune_hinge(HingeConstraint &hinge, const tine_jolt_joint &joint) {
    hinge.SetLimits(joint.min_angle, joint.max_angle);
    hinge.SetMaxFrictionTorque(joint.friction);
    hinge.GetMotorSettings().SetTorqueLimit(joint.motor_torque);
    hinge.SetTargetAngularVelocity(joint.motor_speed);
    hinge.SetMotorState(joint.motor_torque > 0 ? EMotorState::Velocity : EMotorState::Off);
}

void tine_jolt_set_joints(tine_jolt *jolt, const tine_jolt_joint *joints, int32_t count) {
    size_t old_count = jolt->joints.size();
    for (size_t i = old_count; i-- > 0;)
        jolt->system.RemoveConstraint(jolt->joints[i]);
    for (const tine_jolt_joint *joint = joints; joint < joints + count; joint++) {
        Ref<Constraint> made = joint->kept >= 0 ? jolt->joints[size_t(joint->kept)].GetPtr() : make_joint(jolt, *joint);
        if (joint->hinge)
            tune_hinge(static_cast<HingeConstraint &>(*made), *joint);
        jolt->system.AddConstraint(made);
        jolt->joints.push_back(made);
    }
    if (old_count > 0) // erasing nothing makes Jolt's array move each item onto itself, which may lose it
        jolt->joints.erase(jolt->joints.begin(), jolt->joints.begin() + old_count);
}

static void report_motion(const Body &body, tine_buffer *out) {
    if (!body.IsDynamic())
        return;
    tine_jolt_motion motion = {
        body.GetID().GetIndexAndSequenceNumber(), !body.IsActive(),
        body.GetShape()->GetInnerRadius(),        {from_jolt(body.GetPosition()), from_jolt(body.GetRotation())},
        from_jolt(body.GetLinearVelocity()),      from_jolt(body.GetAngularVelocity())};
    tine_buffer_append(out, &motion, sizeof motion);
}

bool tine_jolt_step(tine_jolt *jolt, const tine_jolt_step_def *def) {
    if (!jolt->memory) {
        // Address space for the worst case; only what a step uses is ever touched.
        size_t bytes = (size_t(1) << 20) + size_t(jolt->room.contacts + jolt->room.bodies) * 1024;
        jolt->memory.emplace(uint(min(bytes, size_t(1) << 30)));
        jolt->threads.emplace();
    }
    PhysicsSettings settings;
    settings.mPenetrationSlop = def->slop;
    settings.mMaxPenetrationDistance = def->most_corrected_depth;
    jolt->system.SetPhysicsSettings(settings);
    jolt->system.SetGravity(to_jolt(def->gravity));
    jolt->listener.step = def;
    jolt->listener.fell_asleep.clear();
    EPhysicsUpdateError error = EPhysicsUpdateError::None;
    jolt->threads->run(def->jobs,
                       [&] { error = jolt->system.Update(def->seconds, 1, &*jolt->memory, &*jolt->threads); });
    jolt->listener.step = nullptr;
    const BodyID *active = jolt->system.GetActiveBodiesUnsafe(EBodyType::RigidBody);
    for (uint32 i = 0, count = jolt->system.GetNumActiveBodies(EBodyType::RigidBody); i < count; i++)
        report_motion(jolt->body(active[i]), def->motions);
    for (BodyID id : jolt->listener.fell_asleep)
        report_motion(jolt->body(id), def->motions);
    return error == EPhysicsUpdateError::None;
}

void tine_jolt_save(const tine_jolt *jolt, tine_buffer *out) {
    recorder stream;
    stream.out = out;
    jolt->system.SaveState(stream, EStateRecorderState::All);
}

bool tine_jolt_restore(tine_jolt *jolt, const void *bytes, size_t size) {
    recorder stream;
    stream.at = static_cast<const uint8_t *>(bytes);
    stream.end = stream.at + size;
    return jolt->system.RestoreState(stream) && !stream.failed && stream.at == stream.end;
}
