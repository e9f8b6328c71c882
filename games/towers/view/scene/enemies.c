// Enemies on the march.
#include "parts.h"

puppet enemy_puppet(const take *now, const enemy_look *look, tine_vec3 position, float yaw) {
    float size = look->size * (1 + now->style->rank_growth * (float)look->rank);
    return puppet_of(now, look->model, standing_at(position, yaw, size));
}

puppet rank_puppet(const take *now, const enemy_look *look, const puppet *bearer) {
    const tine_model_ref marks_by_rank[] = {{0}, now->style->gem, now->style->crown};
    tine_transform place = bearer->instance.transform;
    bool veteran = look->rank == 1;
    place.position =
        tine_raised(puppet_point(bearer, "body"), puppet_height(bearer) + (veteran ? 0.1f * place.scale.y : 0));
    place.scale = tine_vec3_scale(place.scale, veteran ? 1.6f : 0.85f);
    puppet mark = puppet_of(now, marks_by_rank[look->rank], place);
    mark.instance.tint = tine_color_fade(veteran ? now->style->veteran : TINE_WHITE, bearer->instance.tint.a);
    mark.instance.glow = 0.15f;
    mark.instance.no_shadow = true;
    return mark;
}

static void pose_gait(puppet *it, const enemy_look *look, float distance, float wingbeat) {
    const tine_vec3 in_place = {0};
    float cycle = 2 * TINE_PI * distance / look->stride, step = sinf(cycle), swing = look->swing * step;
    float rise = look->bounce * (look->hover > 0 ? step : fabsf(cosf(cycle))), flap = look->flap * sinf(wingbeat);
    puppet_move(it, "body", (tine_vec3){0, rise, 0}, tine_quat_from_angles(0.04f, swing * 0.15f, swing * 0.13f));
    puppet_move(it, "leg_l", in_place, tine_quat_from_angles(swing, 0, 0));
    puppet_move(it, "leg_r", in_place, tine_quat_from_angles(-swing, 0, 0));
    puppet_move(it, "arm_l", in_place, tine_quat_from_angles(-0.8f * swing, 0, 0));
    puppet_move(it, "arm_r", in_place, tine_quat_from_angles(0.8f * swing, 0, 0));
    puppet_move(it, "wing_l", in_place, tine_quat_from_angles(0, 0, flap));
    puppet_move(it, "wing_r", in_place, tine_quat_from_angles(0, 0, -flap));
    puppet_move(it, "tail", in_place, tine_quat_from_angles(0, 0.7f * look->swing * cosf(cycle), 0));
}

static void draw_health(const take *now, const tine_health *health, const enemy_look *look, const puppet *body) {
    if (health->lost <= 0 || now->frame->showing == TINE_SHOWING_TITLE)
        return;
    float left = tine_clamp(tine_health_share(health), 0, 1);
    // Its head is wide, and the camera looks down on it.
    float over = puppet_height(body) + body->instance.transform.scale.x * (look->rank || look->boss ? 0.36f : 0.18f);
    tine_draw_bar(now->list, tine_raised(body->instance.transform.position, over),
                  look->boss ? (tine_vec2){1.3f, 0.12f} : (tine_vec2){0.5f, 0.075f}, left,
                  tine_color_mix(now->style->dying, now->style->healthy, tine_smoothstep(0.2f, 0.8f, left)));
}

static void draw_enemy(take *now, tine_entity entity, const enemy_kind *kind) {
    const enemy_look *look = TINE_DEF(now->data, enemy_look, kind->look);
    const tine_path *road = road_of(now->world);
    float lag = tine_vec3_distance(tine_frame_position(now->frame, entity), tine_position_of(now->world, entity));
    float distance = TINE_GET(now->world, entity, tine_walker)->distance - lag;
    float emerged = tine_smoothstep(-now->style->emerge_distance / 2, now->style->emerge_distance, distance);
    float quirk = speckle(entity.generation, (int32_t)entity.index, 0), heading = road_heading(road, distance);
    // A little to one side, so that those who overtake do not pass right through each other.
    tine_vec3 aside = ahead(heading + TINE_PI / 2, look->boss ? 0 : (quirk - 0.5f) * 0.24f * emerged);
    tine_vec3 foot = tine_raised(tine_vec3_add(road_point(road, distance), aside), -road_depth);

    float flash = tine_flash_of(&now->show->flashes, entity);
    puppet body = enemy_puppet(now, look, foot, heading);
    tine_transform *place = &body.instance.transform;
    if (look->hover > 0)
        place->position.y += tine_max(look->hover, kind->height - puppet_height(&body) / 2) * emerged;
    place->scale = wobbled(tine_vec3_scale(place->scale, emerged), flash, look->boss ? 0.03f : 0.14f);

    // A boss is struck so often that a full flash would hide it.
    float strength = flash_strength(now) * flash * (look->boss ? 0.25f : 1);
    body.instance.glow = now->land->enemy_glow + now->darkness * now->style->night_glow + 1.5f * strength;
    body.instance.flash = tine_color_fade(TINE_WHITE, strength * strength);
    pose_gait(&body, look, distance + quirk * look->stride,
              tine_turned_by(now->scene->clock, 2 * TINE_PI * look->flap_rate) + 2 * TINE_PI * quirk);

    draw_blot(now, foot, 0.7f * place->scale.x);
    dress_in_statuses(now, entity, &body);
    puppet_draw(now, &body);
    puppet mark = rank_puppet(now, look, &body);
    puppet_draw(now, &mark);
    tine_vec3 middle = tine_raised(place->position, puppet_height(&body) / 2);
    tine_frame_emit(now->frame, look->trail,
                    (tine_effect_place){middle, ahead(heading, -1), place->scale.x, TINE_WHITE},
                    now->frame->world_seconds);
    cast_light(now, &look->light, middle);
    draw_health(now, TINE_GET(now->world, entity, tine_health), look, &body);
}

void draw_enemies(take *now) {
    TINE_EACH (now->world, enemy, it, entity)
        draw_enemy(now, entity, TINE_DEF(now->data, enemy_kind, it->kind));
}
