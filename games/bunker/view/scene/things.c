// Crates, props and pickups.
#include "../view.h"

static const float beacon_height = 5;

// Turns about the middle of its bounds, which is then at `middle`.
static void draw_prize(const view *it, const look *style, tine_vec3 middle, float size) {
    const tine_model *model = tine_data_model(it->frame->data, style->model);
    if (!model)
        return;
    tine_transform place = {
        middle, tine_quat_from_angles(0, tine_turned_by(it->clock, it->style.spin_rate), 0.25f), {size, size, size}};
    place.position = tine_transform_point(&place, tine_vec3_scale(tine_bounds_center(model->bounds), -1));
    tine_instance prize = tine_instance_of(model, place);
    prize.glow = 0.3f;
    prize.no_shadow = true;
    if (may_be_hidden(it, middle))
        prize.silhouette = style->color;
    tine_draw_instance(it->frame->list, &prize);
}

static void draw_pickup(const view *it, const look *style, tine_entity entity, tine_vec3 position) {
    float bob = sinf(tine_turned_by(it->clock, 3) + (float)entity.index);
    tine_vec3 floor = {position.x, 0.045f, position.z};
    draw_prize(it, style, tine_raised(floor, it->style.hover + 0.09f * bob), style->size);
    tine_draw_band(it->frame->list, floor, 0, 0.55f * style->size, tine_color_fade(style->color, 0.05f),
                   tine_color_fade(style->color, 0.35f));
    tine_draw_sprite(it->frame->list,
                     &(tine_sprite){TINE_SPRITE_RING, tine_raised(floor, 0.01f), (1.25f + 0.06f * bob) * style->size,
                                    .color = style->color, .glow = 0.5f, .level = true});
    if (!style->beacon)
        return;
    tine_color light = tine_color_fade(style->color, 0.5f), clear = tine_color_fade(light, 0);
    tine_rib core = {floor, tine_raised(floor, beacon_height), light, clear};
    for (int32_t hand = -1; hand <= 1; hand += 2) {
        tine_vec3 edge = {floor.x + (float)hand * 0.7f, floor.y, floor.z};
        tine_draw_ribbon(it->frame->list, &core, &(tine_rib){edge, tine_raised(edge, beacon_height), clear, clear});
    }
    if (it->frame->showing != TINE_SHOWING_TITLE)
        tine_frame_label(it->frame, style->title, tine_raised(floor, 2.3f), it->style.text_size, style->color);
}

static void draw_prop(const view *it, const look *style, tine_entity entity, tine_transform place) {
    const tine_frame *frame = it->frame;
    const tine_breakable *breakable = TINE_GET(frame->world, entity, tine_breakable);
    const tine_health *health = TINE_GET(frame->world, entity, tine_health);
    int32_t stage = breakable && health ? tine_breakable_stage(breakable, health) : 1;
    int32_t wear = tine_clamp_int(stage - 1, 0, style->damaged_count);
    const look *held =
        breakable && stage > breakable->stage_count ? look_of_prefab(frame->data, breakable->holds) : NULL;
    if (held)
        draw_prize(it, held, tine_raised(place.position, 0.2f), held->size * 0.9f);

    float flash = tine_flash_of(&it->show.flashes, entity), shake = flash * cosf(flash * 4 * TINE_PI);
    place.rotation = tine_quat_mul(tine_quat_from_angles(0.05f * shake, 0.1f * shake, 0.1f * shake), place.rotation);
    place.scale = tine_vec3_scale(place.scale,
                                  style->size * tine_frame_presence(frame, entity, sinking_time) * (1 + 0.08f * flash));
    tine_instance prop =
        tine_instance_of(tine_data_model(frame->data, wear ? style->damaged[wear - 1] : style->model), place);
    prop.tint = shade_of(it, tine_cell_at(frame->world, place.position));
    prop.glow = TINE_GET(frame->world, entity, tine_explosive) ? 0.25f * it->show.gloom : 0;
    prop.flash = tine_color_fade(TINE_WHITE, flash_strength(it) * flash * flash * 0.25f);
    tine_draw_instance(frame->list, &prop);
    if (health && prop.model && TINE_GET(frame->world, entity, tine_body))
        draw_blot(it, place.position, 1.9f * prop.model->bounds.high.x);
    if (tine_same(entity, it->show.pointed_out))
        tine_draw_ring(frame->list, (tine_vec3){place.position.x, 0.06f, place.position.z},
                       1.05f + 0.08f * sinf(tine_turned_by(it->clock, 5)), 0.1f, it->style.invitation);
}

void draw_things(view *it) {
    const tine_world *world = it->frame->world;
    TINE_EACH (world, shown, thing, entity) {
        if (TINE_GET(world, entity, tine_animator) || tine_same(entity, hero_of(it)))
            continue;
        tine_transform place = tine_frame_transform(it->frame, entity);
        if (!is_in_sight(it, place.position, 0.22f))
            continue;
        const look *style = TINE_LOOK_UP(world, look, thing->look);
        if (TINE_GET(world, entity, tine_pickup))
            draw_pickup(it, style, entity, place.position);
        else
            draw_prop(it, style, entity, place);
    }
}
