#include "play/hands/reach.h"
#include "play/mover_sweeps.h"

enum { MOST_NUDGES = 3 };

static const float gravity = 9.8f, lift = 0.05f, longest_fall = 5;

// Backs the body away from the walls that it would stand in.
static bool find_room(const tine_sweeper *walker, tine_vec3 *feet) {
    tine_shape body = tine_standing_capsule_shape(walker->radius, walker->height - lift);
    tine_contact hit;
    for (int32_t nudges = 0; tine_overlap(walker->world, &body, (tine_pose){tine_raised(*feet, lift), TINE_NO_ROTATION},
                                          walker->filter, &hit, 1);
         nudges++) {
        tine_vec3 out = tine_along(*feet, hit.normal, 0.01f - hit.distance);
        if (nudges == MOST_NUDGES || tine_cast_ray(walker->world, tine_raised(*feet, walker->radius),
                                                   tine_raised(out, walker->radius), walker->filter, NULL))
            return false;
        *feet = out;
    }
    *feet = tine_raised(*feet, lift);
    return tine_sweeper_settle(walker, feet, walker->step_height).entity.generation;
}

tine_teleport_arc tine_vr_arc(const tine_world *world, tine_entity entity, tine_pose hand) {
    const tine_vr_rig *rig = tine_rig_of(world, entity);
    tine_sweeper walker = tine_sweeper_of(world, entity);
    tine_vec3 feet = TINE_GET(world, entity, tine_transform)->position, at = hand.position;
    tine_teleport_arc arc = {{at}, 1, false, at};
    if (!tine_in_sight(world, tine_spine_of(world, entity, 0), at))
        return arc;
    tine_vec3 velocity =
        tine_quat_rotate(hand.rotation, (tine_vec3){0, 0, sqrtf(0.8f * gravity * rig->teleport_range)});
    const float step = 0.04f;
    tine_contact hit = {0};
    while (arc.point_count < TINE_MAX_ARC_POINTS - 1 && !hit.entity.generation) {
        tine_vec3 next = tine_along(at, velocity, step);
        if (tine_flat_distance(feet, next) > rig->teleport_charge)
            break;
        velocity.y -= gravity * step;
        tine_sweep_point(world, &at, next, walker.filter, &hit);
        arc.points[arc.point_count++] = at;
    }
    if (hit.normal.y < walker.least_ground_y) { // a wall, a ceiling or the end of its range: it drops from there
        at = tine_along(at, hit.normal, lift);
        tine_sweep_point(world, &at, tine_raised(at, -longest_fall), walker.filter, &hit);
        arc.points[arc.point_count++] = at;
    }
    arc.landing = at;
    arc.lands = hit.normal.y >= walker.least_ground_y && find_room(&walker, &arc.landing) &&
                arc.landing.y - feet.y <= rig->teleport_rise &&
                tine_flat_distance(feet, arc.landing) <= rig->teleport_charge;
    return arc;
}
