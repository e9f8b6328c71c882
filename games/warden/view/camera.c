// Which rig the camera uses, and the help that it gives a player.
#include "view.h"

static tine_ref rig_wanted(const view *it, tine_entity target) {
    const tine_world *world = it->frame->world;
    const tine_mover *mover = TINE_GET(world, hero_of(it), tine_mover);
    if (it->show.outcome == TINE_WON)
        return it->style.ending;
    if (TINE_GET(world, hero_of(it), tine_steering)->aiming)
        return it->style.shoulder;
    if (target.generation)
        return tine_same(target, the_boss(world)) ? it->style.boss_lock_on : it->style.lock_on;
    return mover->sprint && tine_vec3_length(mover->wish) > 0 ? it->style.sprint : it->style.orbit;
}

// A thumb cannot turn the camera and press a button at once, so with a pad it is dragged along as if on a leash.
static void follow_a_pad(view *it) {
    const tine_frame *frame = it->frame;
    tine_vec2 look = tine_controls_look(frame->controls, 0);
    if (tine_controls_last_device(frame->controls, 0) != TINE_DEVICE_PAD || look.x != 0 || look.y != 0)
        return;
    tine_vec3 velocity = TINE_GET(frame->world, hero_of(it), tine_mover)->velocity;
    it->show.camera.yaw -=
        tine_vec3_dot(velocity, tine_camera_right(&frame->camera)) * it->style.pad_follow * frame->world_seconds;
}

// The lock-on camera looks past its target, and a gun that comes up should point at it.
static void take_aim_at(view *it, tine_entity target) {
    const tine_frame *frame = it->frame;
    tine_rig_camera *camera = &it->show.camera;
    tine_vec3 pivot = tine_raised(tine_frame_position(frame, hero_of(it)), camera->height.value);
    tine_vec3 way = tine_vec3_sub(tine_middle_of(frame->world, target), pivot);
    float toe_in = asinf(tine_clamp(camera->side.value / tine_max(hypotf(way.x, way.z), 0.1f), -0.7f, 0.7f));
    float share =
        tine_damp(0, 1, it->style.aim_rate, frame->world_seconds) * tine_smoothstep(0, 0.2f, it->show.taking_aim);
    camera->yaw += tine_wrap_angle(atan2f(way.x, way.z) + toe_in - camera->yaw) * share;
    camera->pitch += (atan2f(-way.y, hypotf(way.x, way.z)) - camera->pitch) * share;
}

static void lend_a_hand(view *it, tine_entity target) {
    if (it->show.aiming && look_of(it->frame->world, target))
        take_aim_at(it, target);
    else if (!it->show.aiming && !target.generation)
        follow_a_pad(it);
    tine_count_down(&it->show.taking_aim, it->style.aim_time, it->frame->world_seconds);
}

void place_camera(view *it) {
    if (it->show.camera_placed)
        return;
    const tine_world *world = it->frame->world;
    tine_entity hero = hero_of(it), target = TINE_GET(world, hero, tine_lock_on)->target;
    const look *quarry = look_of(world, target);
    tine_following following = {rig_wanted(it, target), hero, target, quarry ? quarry->height / 2 : 0,
                                TINE_GET(world, hero, tine_steering)->view};
    if (it->show.aiming) // a bot aims from its own eyes
        following.aim = tine_vec3_sub(TINE_GET(world, hero, tine_gun)->aim, it->frame->camera.position);
    if (it->show.outcome == TINE_WON)
        following.aim = tine_quat_rotate(TINE_GET(world, hero, tine_transform)->rotation, (tine_vec3){0.4f, 0, -1});
    if (it->show.cutting) {
        it->show.camera = (tine_rig_camera){0};
        following.aim = tine_quat_rotate(TINE_GET(world, hero, tine_transform)->rotation, (tine_vec3){0, 0, 1});
        it->show.cutting = false;
    }
    if (it->frame->in_control)
        lend_a_hand(it, target);
    if (following.rig.id)
        tine_frame_follow(it->frame, &it->show.camera, &following);
    it->show.camera_placed = true;
    it->frame->listener_ahead = it->show.camera.distance.value / 2;
}
