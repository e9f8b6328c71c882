// The broad phase offers bodies in an order, and with boxes, that depend on its history. So each query looks a little
// further than it needs to, and chooses among the exact results by their values alone.
#include "physics/jolt/common.hpp"

#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/ShapeCast.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <tuple>

using namespace JPH;

namespace {

constexpr float MARGIN = 0.002f;
constexpr tine_jolt_hit MISS = {TINE_JOLT_NO_BODY, FLT_MAX, {}, {}};

struct filters final : BroadPhaseLayerFilter, ObjectLayerFilter, BodyFilter {
    const tine_jolt_filter &wanted;

    explicit filters(const tine_jolt_filter &filter) : wanted(filter) {
    }
    bool ShouldCollide(BroadPhaseLayer tree) const override {
        return !(wanted.skip_motions >> tree.GetValue() & 1);
    }
    bool ShouldCollide(ObjectLayer layer) const override {
        return !(wanted.skip_layers & layer_bit_in(layer)) && !(wanted.skip_ignoring & ignored_in(layer));
    }
    bool ShouldCollide(const BodyID &id) const override {
        return id != BodyID(wanted.skip_ids[0]) && id != BodyID(wanted.skip_ids[1]);
    }
};

template <typename Collector> struct nearest : Collector {
    Vec3 travel;
    float margin;
    std::tuple<float, uint32, uint32> best = {FLT_MAX, TINE_JOLT_NO_BODY, 0};

    explicit nearest(Vec3Arg whole_travel) : travel(whole_travel), margin(MARGIN / max(travel.Length(), MARGIN)) {
    }
    bool improved_by(float measure, BodyID id, SubShapeID part) {
        std::tuple candidate = {measure, id.GetIndexAndSequenceNumber(), part.GetValue()};
        if (candidate >= best)
            return false;
        best = candidate;
        this->UpdateEarlyOutFraction(min(max(measure, 0.0f) + margin, this->GetEarlyOutFraction()));
        return true;
    }
};

struct nearest_on_ray final : nearest<CastRayCollector> {
    using nearest::nearest;
    RayCastResult result;

    void AddHit(const RayCastResult &found) override {
        if (improved_by(found.mFraction, found.mBodyID, found.mSubShapeID2))
            result = found;
    }
};

tine_jolt_hit hit_of(const CollideShapeResult &found, float measure, Vec3Arg base) {
    return {found.mBodyID2.GetIndexAndSequenceNumber(), measure, from_jolt(base + found.mContactPointOn2),
            from_jolt(-found.mPenetrationAxis.NormalizedOr(-Vec3::sAxisY()))};
}

struct nearest_to_shape final : nearest<CastShapeCollector> {
    using nearest::nearest;
    Vec3 base = Vec3::sZero();
    tine_jolt_hit hit = MISS;

    void AddHit(const ShapeCastResult &found) override {
        if (found.mPenetrationAxis.Dot(travel) > 0 &&
            improved_by(found.GetEarlyOutFraction(), found.mBodyID2, found.mSubShapeID2))
            hit = hit_of(found, found.mFraction, base);
    }
};

struct deepest_of_each final : CollideShapeCollector {
    Vec3 base = Vec3::sZero();
    tine_jolt_hit *hits = nullptr, deepest = MISS;
    int32_t count = 0, capacity = 0;

    void AddHit(const CollideShapeResult &found) override {
        if (found.mPenetrationDepth >= 0 && -found.mPenetrationDepth < deepest.measure)
            deepest = hit_of(found, -found.mPenetrationDepth, base);
    }
    void OnBodyEnd() override {
        if (deepest.id == TINE_JOLT_NO_BODY)
            return;
        int32_t at = count;
        for (; at > 0 && std::tie(deepest.measure, deepest.id) < std::tie(hits[at - 1].measure, hits[at - 1].id); at--)
            if (at < capacity)
                hits[at] = hits[at - 1];
        if (at < capacity)
            hits[at] = deepest;
        count = min(count + 1, capacity);
        deepest = MISS;
    }
};

// On the stack, so that a query allocates nothing.
template <typename Use> void with_shape(const tine_jolt_primitive &primitive, const Use &use) {
    auto embedded = [&](const Shape &shape) {
        shape.SetEmbedded();
        use(shape);
    };
    if (primitive.half_extents.x > 0)
        embedded(BoxShape(to_jolt(primitive.half_extents), primitive.radius));
    else if (primitive.half_height > 0)
        embedded(CapsuleShape(primitive.half_height, primitive.radius));
    else
        embedded(SphereShape(primitive.radius));
}

Mat44 matrix_of(const tine_jolt_pose &pose) {
    return Mat44::sRotationTranslation(to_jolt(pose.rotation), to_jolt(pose.position));
}

tine_jolt_hit cast_ray(const PhysicsSystem &system, const tine_jolt_probe &probe) {
    RRayCast ray(to_jolt(probe.pose.position), to_jolt(probe.travel));
    RayCastSettings settings;
    settings.mBackFaceModeTriangles = EBackFaceMode::CollideWithBackFaces;
    filters filter(probe.filter);
    nearest_on_ray found(ray.mDirection);
    system.GetNarrowPhaseQueryNoLock().CastRay(ray, settings, found, filter, filter, filter);
    if (found.result.mBodyID.IsInvalid())
        return MISS;
    Vec3 point = ray.GetPointOnRay(found.result.mFraction), normal = -ray.mDirection.NormalizedOr(-Vec3::sAxisY());
    if (found.result.mFraction > 0) {
        const Body *body = system.GetBodyLockInterfaceNoLock().TryGetBody(found.result.mBodyID);
        normal = body->GetWorldSpaceSurfaceNormal(found.result.mSubShapeID2, point);
    }
    return {found.result.mBodyID.GetIndexAndSequenceNumber(), found.result.mFraction, from_jolt(point),
            from_jolt(normal.Dot(ray.mDirection) > 0 ? -normal : normal)};
}

tine_jolt_hit cast_shape(const PhysicsSystem &system, const tine_jolt_probe &probe) {
    ShapeCastSettings settings;
    settings.SetBackFaceMode(EBackFaceMode::CollideWithBackFaces);
    settings.mActiveEdgeMode = EActiveEdgeMode::CollideWithAll;
    settings.mUseShrunkenShapeAndConvexRadius = true;
    settings.mReturnDeepestPoint = true;
    filters filter(probe.filter);
    nearest_to_shape found(to_jolt(probe.travel));
    found.base = to_jolt(probe.pose.position);
    with_shape(probe.shape, [&](const Shape &shape) {
        Mat44 start = matrix_of(probe.pose);
        AABox bounds = shape.GetWorldSpaceBounds(start, Vec3::sOne());
        bounds.ExpandBy(Vec3::sReplicate(MARGIN));
        system.GetNarrowPhaseQueryNoLock().CastShape(RShapeCast(&shape, Vec3::sOne(), start, found.travel, bounds),
                                                     settings, found.base, found, filter, filter, filter);
    });
    return found.hit;
}

} // namespace

void tine_jolt_cast(const tine_jolt *jolt, const tine_jolt_probe *probes, int32_t count, tine_jolt_hit *hits) {
    for (int32_t i = 0; i < count; i++) {
        bool is_ray = probes[i].shape.radius == 0 && probes[i].shape.half_extents.x == 0;
        hits[i] = (is_ray ? cast_ray : cast_shape)(tine_jolt_system(jolt), probes[i]);
    }
}

int32_t tine_jolt_overlap(const tine_jolt *jolt, const tine_jolt_probe *probe, tine_jolt_hit *hits, int32_t capacity) {
    CollideShapeSettings settings;
    settings.mBackFaceMode = EBackFaceMode::CollideWithBackFaces;
    settings.mActiveEdgeMode = EActiveEdgeMode::CollideWithAll;
    settings.mMaxSeparationDistance = MARGIN;
    filters filter(probe->filter);
    deepest_of_each found;
    found.base = to_jolt(probe->pose.position);
    found.hits = hits;
    found.capacity = capacity;
    with_shape(probe->shape, [&](const Shape &shape) {
        tine_jolt_system(jolt).GetNarrowPhaseQueryNoLock().CollideShape(
            &shape, Vec3::sOne(), matrix_of(probe->pose), settings, found.base, found, filter, filter, filter);
    });
    return found.count;
}
