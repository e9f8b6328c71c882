#include "physics/jolt/common.hpp"

#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/ShapeCast.h>
#include <Jolt/Physics/PhysicsSystem.h>

using namespace JPH;

namespace {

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

tine_jolt_find find_of(const RayCastResult &found) {
    return {found.mBodyID.GetIndexAndSequenceNumber(), found.mSubShapeID2.GetValue(), found.mFraction, 0, {}, {}};
}

tine_jolt_find find_of(const CollideShapeResult &found, float fraction = 0) {
    return {
        found.mBodyID2.GetIndexAndSequenceNumber(), found.mSubShapeID2.GetValue(),    fraction, found.mPenetrationDepth,
        from_jolt(found.mContactPointOn2),          from_jolt(found.mPenetrationAxis)};
}

tine_jolt_find find_of(const ShapeCastResult &found) {
    return find_of(found, found.mFraction);
}

template <typename Collector> struct reporter final : Collector {
    tine_jolt_search *search;

    explicit reporter(tine_jolt_search *to) : search(to) {
    }
    void AddHit(const typename Collector::ResultType &found) override {
        search->find = find_of(found);
        this->UpdateEarlyOutFraction(min(search->weigh(search), this->GetEarlyOutFraction()));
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

const NarrowPhaseQuery &queries_of(const tine_jolt *jolt) {
    return tine_jolt_system(jolt).GetNarrowPhaseQueryNoLock();
}

} // namespace

void tine_jolt_cast_ray(const tine_jolt *jolt, const tine_jolt_probe *probe, tine_jolt_search *search) {
    RayCastSettings settings;
    settings.mBackFaceModeTriangles = EBackFaceMode::CollideWithBackFaces;
    filters filter(probe->filter);
    reporter<CastRayCollector> found(search);
    queries_of(jolt).CastRay(RRayCast(to_jolt(probe->pose.position), to_jolt(probe->travel)), settings, found, filter,
                             filter, filter);
}

void tine_jolt_cast_shape(const tine_jolt *jolt, const tine_jolt_probe *probe, tine_jolt_search *search) {
    ShapeCastSettings settings;
    settings.SetBackFaceMode(EBackFaceMode::CollideWithBackFaces);
    settings.mActiveEdgeMode = EActiveEdgeMode::CollideWithAll;
    settings.mUseShrunkenShapeAndConvexRadius = true;
    settings.mReturnDeepestPoint = true;
    filters filter(probe->filter);
    reporter<CastShapeCollector> found(search);
    with_shape(probe->shape, [&](const Shape &shape) {
        Mat44 start = matrix_of(probe->pose);
        AABox bounds = shape.GetWorldSpaceBounds(start, Vec3::sOne());
        bounds.ExpandBy(Vec3::sReplicate(search->margin));
        queries_of(jolt).CastShape(RShapeCast(&shape, Vec3::sOne(), start, to_jolt(probe->travel), bounds), settings,
                                   to_jolt(probe->pose.position), found, filter, filter, filter);
    });
}

void tine_jolt_overlap(const tine_jolt *jolt, const tine_jolt_probe *probe, tine_jolt_search *search) {
    CollideShapeSettings settings;
    settings.mBackFaceMode = EBackFaceMode::CollideWithBackFaces;
    settings.mActiveEdgeMode = EActiveEdgeMode::CollideWithAll;
    settings.mMaxSeparationDistance = search->margin;
    filters filter(probe->filter);
    reporter<CollideShapeCollector> found(search);
    with_shape(probe->shape, [&](const Shape &shape) {
        queries_of(jolt).CollideShape(&shape, Vec3::sOne(), matrix_of(probe->pose), settings,
                                      to_jolt(probe->pose.position), found, filter, filter, filter);
    });
}

tine_vec3 tine_jolt_normal_at(const tine_jolt *jolt, uint32_t id, uint32_t part, tine_vec3 point) {
    SubShapeID within;
    within.SetValue(part);
    const Body *body = tine_jolt_system(jolt).GetBodyLockInterfaceNoLock().TryGetBody(BodyID(id));
    return from_jolt(body->GetWorldSpaceSurfaceNormal(within, to_jolt(point)));
}
