// The play space hangs on the body: it is kept as the point of it that the body stands on, and a yaw. So whatever moves
// the body, be it a stick, a platform or a shift of the origin, moves the play space alike.
#include "play/hands/carry.h"
#include "play/mover_sweeps.h"

static const float largest_room = 50; // metres from the play space's origin that a pose is believed
static const float least_lean = 0.001f;

static tine_pose rest_hand(const tine_vr_rig *rig, float side) {
    return (tine_pose){{0.25f * side, rig->eye_height - 0.45f, 0.3f}, TINE_NO_ROTATION};
}

// Until its first tick, a rig is at rest and faces as its entity does.
static tine_vr_rig started(const tine_world *world, tine_entity entity) {
    tine_vr_rig rig = *tine_rig_of(world, entity);
    if (rig.placed)
        return rig;
    const tine_transform *place = TINE_GET(world, entity, tine_transform);
    rig.head = (tine_pose){{0, rig.eye_height, 0}, TINE_NO_ROTATION};
    rig.left_hand = rest_hand(&rig, 1);
    rig.right_hand = rest_hand(&rig, -1);
    rig.space = rig.last_space = (tine_play_space){place->position, tine_yaw_of(place->rotation)};
    rig.teleport_charge = rig.teleport_range;
    rig.placed = true;
    return rig;
}

tine_play_space tine_vr_space(const tine_world *world, tine_entity entity) {
    tine_vr_rig rig = started(world, entity);
    return tine_space_under(&rig, TINE_GET(world, entity, tine_transform)->position, rig.space.yaw);
}

tine_pose tine_vr_head(const tine_world *world, tine_entity entity) {
    return tine_space_to_world(tine_vr_space(world, entity), started(world, entity).head);
}

tine_pose tine_vr_hand(const tine_world *world, tine_entity entity, tine_hand hand) {
    tine_vr_rig rig = started(world, entity);
    return tine_space_to_world(tine_vr_space(world, entity), tine_vr_local_hand(&rig, hand));
}

static void take_pose(tine_pose *pose, tine_pose given) {
    tine_quat q = given.rotation;
    float length = sqrtf(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
    if (isnormal(length) && tine_vec3_length(given.position) < largest_room)
        *pose = (tine_pose){given.position, {q.x / length, q.y / length, q.z / length, q.w / length}};
}

// Looking straight up or down, the top of the head tells the way that the face no longer does.
static float heading_of(tine_quat head) {
    tine_vec3 face = tine_forward_of(head), top = tine_quat_rotate(head, (tine_vec3){0, 1, 0});
    tine_vec3 ahead = tine_along(face, top, -face.y * fabsf(face.y));
    return tine_atan2(ahead.x, ahead.z);
}

static void turn_about_head(tine_vr_rig *rig, float turn) {
    tine_vec3 head = tine_flat(rig->head.position);
    rig->stand = tine_vec3_add(head, tine_quat_rotate(tine_quat_from_yaw(-turn), tine_vec3_sub(rig->stand, head)));
    rig->space.yaw = tine_wrap_angle(rig->space.yaw + turn);
}

static void put_head_over(tine_world *world, tine_entity entity, tine_vr_rig *rig, tine_vec3 feet) {
    tine_mover *mover = TINE_GET(world, entity, tine_mover);
    mover->velocity = mover->drift = (tine_vec3){0};
    mover->grounded = false;
    mover->ground = (tine_entity){0};
    rig->stand = tine_flat(rig->head.position);
    rig->jumped = true;
    tine_body_teleport(world, entity, feet, tine_quat_from_yaw(rig->space.yaw + heading_of(rig->head.rotation)));
}

static void teleport_if_asked(tine_world *world, tine_entity entity, tine_vr_rig *rig, const tine_input *input) {
    bool called_off =
        rig->rooted || (tine_held(input, TINE_ACTION_TELEPORT) && tine_held(input, TINE_ACTION_TELEPORT + 1));
    for (tine_hand hand = TINE_LEFT_HAND; hand <= TINE_RIGHT_HAND; hand++) {
        bool *aims = hand == TINE_LEFT_HAND ? &rig->left_aims : &rig->right_aims, aimed = *aims;
        *aims = !called_off && tine_held(input, TINE_ACTION_TELEPORT + (int32_t)hand);
        if (!aimed || *aims || called_off)
            continue;
        tine_teleport_arc arc = tine_vr_arc(world, entity, tine_vr_hand(world, entity, hand));
        if (!arc.lands)
            continue;
        tine_vec3 from = TINE_GET(world, entity, tine_transform)->position;
        rig->teleport_charge -= tine_flat_distance(from, arc.landing);
        put_head_over(world, entity, rig, arc.landing);
        TINE_EMIT(world, tine_teleport_event, entity, from, arc.landing);
        TINE_EMIT(world, tine_footstep_event, entity, {0}, arc.landing, TINE_GET(world, entity, tine_mover)->speed,
                  rig->left_foot);
    }
}

void tine_steer_vr_rigs(tine_world *world) {
    TINE_EACH (world, tine_vr_rig, rig, entity) {
        *rig = started(world, entity);
        const tine_input *input = tine_world_input(world, rig->player);
        rig->last_left_hand = rig->left_hand;
        rig->last_right_hand = rig->right_hand;
        rig->last_space = rig->space;
        rig->jumped = false;
        take_pose(&rig->head, input->head);
        take_pose(&rig->left_hand, input->left_hand);
        take_pose(&rig->right_hand, input->right_hand);
        if (isnormal(input->look.x))
            turn_about_head(rig, -tine_wrap_angle(input->look.x));
        teleport_if_asked(world, entity, rig, input);
        tine_vec3 ahead = tine_ahead_of(rig->space.yaw + heading_of(rig->head.rotation));
        tine_vec3 wish = tine_along(tine_vec3_scale(ahead, tine_axis(input->move.y)), tine_right_of(ahead),
                                    tine_axis(input->move.x));
        TINE_GET(world, entity, tine_mover)->wish = rig->rooted ? (tine_vec3){0} : wish;
    }
}

// Returns how far the body went.
static float follow_head(tine_world *world, tine_entity entity, tine_vr_rig *rig, const tine_mover *mover) {
    tine_vec3 from = TINE_GET(world, entity, tine_transform)->position, feet = from;
    tine_quat to_world = tine_quat_from_yaw(rig->space.yaw);
    tine_vec3 lean = tine_quat_rotate(to_world, tine_vec3_sub(tine_flat(rig->head.position), rig->stand));
    if (tine_vec3_length(lean) > least_lean) {
        tine_sweeper walker = tine_sweeper_of(world, entity);
        tine_support footing = {mover->ground, mover->ground_normal, from.y + mover->ground_rise};
        feet = tine_sweeper_stride(&walker, from, footing, tine_capped(lean, mover->radius / 2)).feet;
        tine_vec3 made = tine_flat(tine_vec3_sub(feet, from));
        rig->stand = tine_vec3_add(rig->stand, tine_quat_rotate(tine_quat_inverse(to_world), made));
    }
    tine_body_teleport(world, entity, feet, tine_quat_from_yaw(rig->space.yaw + heading_of(rig->head.rotation)));
    return tine_flat_distance(from, feet);
}

float tine_vr_head_depth(const tine_world *world, tine_entity entity, tine_vec3 head) {
    const tine_vr_rig *rig = tine_rig_of(world, entity);
    tine_vec3 neck = tine_spine_of(world, entity, 0);
    tine_ball ball = {world, rig->head_radius, tine_walls()};
    ball.filter.skip_layers |= TINE_LAYER_BIT(TINE_LAYER_BARRIER); // unseen, so there is nothing to look through
    tine_contact hit;
    return tine_ball_blocked(&ball, neck, tine_vec3_sub(head, neck), &hit)
               ? tine_vec3_distance(neck, head) - hit.distance
               : 0;
}

void tine_place_vr_rigs(tine_world *world) {
    float seconds = tine_tick_seconds(world);
    TINE_EACH (world, tine_vr_rig, rig, entity) {
        const tine_mover *mover = TINE_GET(world, entity, tine_mover);
        float walked = tine_vec3_length(tine_flat(mover->velocity)) * seconds;
        rig->teleport_charge =
            tine_clamp(rig->teleport_charge + mover->speed * seconds - walked, 0, rig->teleport_range);
        walked += follow_head(world, entity, rig, mover);
        rig->space = tine_vr_space(world, entity);
        rig->head_depth = tine_vr_head_depth(world, entity, tine_vr_head(world, entity).position);
        rig->walked += mover->grounded ? walked : 0;
        if (rig->walked >= rig->step_length) {
            rig->walked = fmodf(rig->walked, rig->step_length);
            rig->left_foot = !rig->left_foot;
            TINE_EMIT(world, tine_footstep_event, entity, mover->ground, tine_body_center(world, entity),
                      walked / seconds, rig->left_foot);
        }
    }
}

void tine_vr_relocate(tine_world *world, tine_entity entity, tine_vec3 feet, float yaw) {
    tine_rig_of(world, entity);
    tine_vr_rig *rig = TINE_GET(world, entity, tine_vr_rig);
    *rig = started(world, entity);
    tine_play_space from = rig->space;
    rig->space.yaw = tine_wrap_angle(yaw - heading_of(rig->head.rotation));
    put_head_over(world, entity, rig, feet);
    rig->space = rig->last_space = tine_vr_space(world, entity);
    tine_bring_held_things(world, entity, from, rig->space);
}
