// The tool in the hero's hand, its lamp, and the scanner's pulse.
#include "../view.h"

static const float reach_time = 0.45f, most_trail = 0.1f, outdoor_share = 0.12f, lowered = 0.3f;

// Keeps the tool in the picture however fast the head turns.
static tine_quat trail_behind(view *it, tine_quat head) {
    tine_quat *hand = &it->show.hand;
    if (hand->w == 0 && hand->x == 0 && hand->y == 0 && hand->z == 0)
        *hand = head;
    *hand = tine_quat_blend(*hand, head, 1 - expf(-it->frame->seconds / it->style.tool.trail));
    float apart = 2 * tine_acos(tine_min(fabsf(tine_quat_mul(tine_quat_inverse(head), *hand).w), 1));
    if (apart > most_trail)
        *hand = tine_quat_blend(head, *hand, most_trail / apart);
    return *hand;
}

static void draw_lamp(const view *it, const tine_lamp *lamp, tine_transform hand) {
    tine_light beam = tine_lamp_light(it->frame->world, lamp, hand);
    beam.position = tine_transform_point(&hand, it->style.tool.lamp_at);
    beam.direction = tine_quat_rotate(hand.rotation, (tine_vec3){0, 0, 1});
    // So near to the eye, it hides most of its own shadows, which are drawn again in every frame.
    beam.casts_shadow &= tine_settings_quality(it->frame->settings) > TINE_QUALITY_LOW && building_near(it, 0) &&
                         !(is_in_station(it) && mains_level(it) >= 1);
    beam.intensity *=
        tine_lerp(outdoor_share, 1, tine_max(it->show.shelter, TINE_STATE_OF(it->frame->world, weather)->storm));
    tine_draw_light(it->frame->list, &beam);
}

void draw_tool(view *it) {
    const tine_frame *frame = it->frame;
    const tool_look *style = &it->style.tool;
    tine_count_down(&it->show.reach, reach_time, frame->world_seconds);
    if (!on_foot(it))
        return;
    tine_entity hero = expedition_of(it)->hero;
    const tine_lamp *lamp = TINE_GET(frame->world, hero, tine_lamp);
    tine_transform hand = {frame->camera.position, trail_behind(it, frame->camera.rotation), {1, 1, 1}};
    if (!lamp->off)
        draw_lamp(it, lamp, hand);

    const tine_model *model = tine_data_model(frame->data, style->model);
    if (!model)
        return;
    tine_vec2 bob =
        frame->settings->head_bob ? TINE_GET(frame->world, hero, tine_first_person)->head.bob : (tine_vec2){0};
    float reach = sinf(TINE_PI * it->show.reach), away = tine_min(it->show.camera.rig.distance.value, 1);
    tine_vec3 motion = {0.8f * bob.x + 0.05f * reach, 0.05f * reach - 0.4f * bob.y - lowered * away, 0.06f * reach};
    hand.scale = (tine_vec3){style->size, style->size, style->size};
    hand.position = tine_transform_point(&hand, tine_vec3_add(style->at, motion));
    tine_node_pose bulb = {tine_model_find_node(model, "light"), {.rotation = TINE_NO_ROTATION}};
    tine_instance instance = tine_instance_of(model, hand);
    instance.no_shadow = true;
    instance.glow = it->show.shelter * (lamp->off ? 0.008f : 0.035f); // it is behind its own lamp
    instance.poses = &bulb;
    instance.pose_count = lamp->off;
    tine_draw_instance(frame->list, &instance);
}

// It starts slowly on foot, where walls are near, and goes along with a craft, which would outrun it.
void draw_scan(view *it) {
    const tine_frame *frame = it->frame;
    show *now = &it->show;
    if (now->scan <= 0)
        return;
    tine_count_down(&now->scan, it->style.scan_time, frame->world_seconds);
    float spread = 1 - now->scan;
    now->scan_front = now->scan_range * spread * (on_foot(it) ? spread * spread : 1);
    tine_vec3 middle = on_foot(it) ? hero_position(frame->world) : now->craft.place.position;
    tine_color color = tine_color_fade(it->style.scanner, now->scan);
    if (!on_foot(it)) {
        tine_draw_band(frame->list, middle, now->scan_front * 0.8f, now->scan_front, tine_color_fade(color, 0),
                       tine_color_fade(color, 0.6f));
        middle.y = tine_max(tine_land_height(&it->land, middle), it->land.terrain->water.level);
    }
    tine_draw_decal(frame->list, &(tine_decal){TINE_DECAL_RING,
                                               middle,
                                               {0, 1, 0},
                                               1 + 2 * now->scan_front,
                                               .color = tine_color_fade(color, 0.5f),
                                               .unlit = true,
                                               .glow = 0.3f});
}
