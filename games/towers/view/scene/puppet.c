// Placing and posing models.
#include "parts.h"

puppet puppet_of(const take *now, tine_model_ref model, tine_transform place) {
    return (puppet){.instance = tine_instance_of(tine_data_model(now->data, model), place)};
}

void puppet_move(puppet *it, const char *node, tine_vec3 shift, tine_quat turn) {
    int32_t index = it->instance.model ? tine_model_find_node(it->instance.model, node) : -1;
    if (index < 0)
        return;
    TINE_ASSERT(it->instance.pose_count < MAX_POSES, "puppet_move: no room for the node '%s'", node);
    it->poses[it->instance.pose_count++] = (tine_node_pose){index, {shift, turn, {1, 1, 1}}};
}

void puppet_resize_last(puppet *it, float size) {
    if (it->instance.pose_count > 0)
        it->poses[it->instance.pose_count - 1].offset.scale = (tine_vec3){size, size, size};
}

tine_vec3 puppet_point(const puppet *it, const char *node) {
    const tine_instance *shown = &it->instance;
    int32_t index = shown->model ? tine_model_find_node(shown->model, node) : -1;
    if (index < 0)
        return shown->transform.position;
    return tine_transform_point(&shown->transform,
                                tine_model_node_transform(shown->model, index, it->poses, shown->pose_count).position);
}

float puppet_height(const puppet *it) {
    return it->instance.model ? it->instance.model->bounds.high.y * it->instance.transform.scale.y : 0;
}

void puppet_draw(const take *now, const puppet *it) {
    tine_instance posed = it->instance;
    posed.poses = it->poses;
    tine_draw_instance(now->list, &posed);
}

tine_transform standing_at(tine_vec3 position, float yaw, float size) {
    return (tine_transform){position, tine_quat_from_angles(0, yaw, 0), {size, size, size}};
}

// Squashed at a bounce of 1, then springing to rest.
tine_vec3 wobbled(tine_vec3 scale, float bounce, float strength) {
    float squash = strength * bounce * bounce * cosf((1 - bounce) * 4.5f * TINE_PI);
    return (tine_vec3){scale.x * (1 + squash / 2), scale.y * (1 - squash), scale.z * (1 + squash / 2)};
}
