// Creatures that circle over the island. Their places follow from the clock, so none is stored.
#include "../view.h"

static const float descent_time = 9, descent = 420, bank = 0.25f, shy_range = 30;

static const flock *flock_at(const view *it, int32_t index) {
    return TINE_DEF(it->frame->data, flock, tine_data_at(it->frame->data, &flock_type, index));
}

void gather_flocks(view *it, float seconds) {
    for (int32_t i = 0; i < tine_data_count(it->frame->data, &flock_type); i++) {
        tine_ref story = flock_at(it, i)->after;
        bool come = !story.id || tine_story_is_told(it->frame->world, story);
        it->show.flocks[i] = come ? tine_min(it->show.flocks[i] + seconds / descent_time, 1) : 0;
    }
}

// They fly in a V behind their leader, and part round the craft.
static tine_transform place_of(const view *it, const flock *group, int32_t member, double seconds) {
    float rank = ceilf((float)member / 2), side = member % 2 ? 1.0f : -1.0f, way = group->speed < 0 ? -1.0f : 1.0f;
    float angle = group->start + tine_turned_by(seconds, group->speed / group->radius) -
                  way * rank * group->spread / group->radius;
    tine_vec3 at = tine_along(group->center, tine_ahead_of(angle), group->radius + side * rank * group->spread * 0.7f);
    at.y += group->size * sinf(tine_turned_by(seconds, 0.5f) + 7 * tine_quirk(member, 13));
    tine_vec3 away = tine_vec3_sub(at, it->show.craft.place.position);
    at = tine_along(at, tine_vec3_normalize(away), tine_max(shy_range - tine_vec3_length(away), 0) / 2);
    tine_quat heading = tine_quat_from_yaw(angle + way * TINE_PI / 2);
    return (tine_transform){
        at, tine_quat_mul(heading, tine_quat_from_angles(0, 0, -way * bank)), {group->size, group->size, group->size}};
}

static void draw_flock(const view *it, const flock *group, float arrived) {
    const tine_model *model = tine_data_model(it->frame->data, group->model);
    double seconds = group->in_finale ? finale_seconds(it) : it->clock;
    for (int32_t i = 0; model && i < group->count; i++) {
        tine_transform place = place_of(it, group, i, seconds);
        place.position.y += descent * (1 - arrived) * (1 - arrived);
        float shown = tine_smoothstep(0, 0.2f, tine_min(arrived, 1 - distance_to(it, place.position) / group->sight));
        if (shown <= 0)
            continue;
        place.scale = tine_vec3_scale(place.scale, shown);
        float phase = tine_turned_by(seconds, group->beat) + 0.9f * (float)i, swing = group->stroke * sinf(phase);
        tine_node_pose poses[] = {turned_node(model, "wing_l", (tine_vec3){0, 0, 1}, swing),
                                  turned_node(model, "wing_r", (tine_vec3){0, 0, 1}, -swing),
                                  turned_node(model, "tail", (tine_vec3){1, 0, 0}, group->stroke * cosf(phase) / 2)};
        tine_instance instance = tine_instance_of(model, place);
        instance.poses = poses;
        instance.pose_count = TINE_LENGTH(poses);
        instance.glow = group->glow;
        instance.no_shadow = true;
        tine_draw_instance(it->frame->list, &instance);
    }
}

void draw_flocks(const view *it) {
    bool finale = finale_seconds(it) > 0;
    for (int32_t i = 0; i < tine_data_count(it->frame->data, &flock_type); i++) {
        const flock *group = flock_at(it, i);
        if ((group->in_finale ? finale : !(finale && group->after.id)) && it->show.flocks[i] > 0)
            draw_flock(it, group, it->show.flocks[i]);
    }
}
