// The first minute: one prompt at a time, until the player has done it.
#include "hud.h"

enum { LEAST_HEIGHT = 28 };

static const float first_walk = 3; // metres

void recall_feats(view *it) {
    const tine_world *world = it->frame->world;
    const run *state = TINE_STATE_OF(world, run);
    bool *feats = it->show.feats;
    feats[WALKED] = it->show.walked > first_walk;
    feats[BROKE_CRATE] = state->crates_broken > 0;
    feats[ENTERED] = state->rooms_entered > 0;
    feats[CLEARED] = state->rooms_cleared > 0;
    for (int32_t place = 1; place < TINE_SETUP(world, setup)->arm_count; place++)
        feats[FOUND_ARM] |= has_arm(world, place);
    for (int32_t i = 0; i < TINE_SETUP(world, setup)->upgrade_count; i++)
        feats[UPGRADE_TAKEN] |= level_of(world, &TINE_SETUP(world, setup)->upgrades[i]) > 0;
}

static int32_t count_done(const view *it, const feat *feats, int32_t count) {
    int32_t done = 0;
    for (int32_t i = 0; i < count; i++)
        done += it->show.feats[feats[i]];
    return done;
}

static const lesson *lesson_due(const view *it) {
    const tine_data *data = it->frame->data;
    if (!it->frame->in_control || TINE_STATE_OF(it->frame->world, run)->rooms_cleared >= it->style.lesson_rooms)
        return NULL;
    TINE_EACH_DEF (data, lesson, step, name)
        if (count_done(it, step->after, step->after_count) == step->after_count &&
            count_done(it, step->until, step->until_count) == 0)
            return step;
    return NULL;
}

static tine_entity nearest_crate(const tine_world *world) {
    tine_entity nearest = {0};
    float least = INFINITY;
    TINE_EACH (world, tine_breakable, crate, entity) {
        tine_vec3 at = tine_position_of(world, entity);
        float distance = tine_vec3_distance(at, hero_position(world));
        if (distance < least && tine_same_cell(tine_cell_at(world, at), hero_cell(world))) {
            least = distance;
            nearest = entity;
        }
    }
    return nearest;
}

void show_lesson(view *it, tine_rect room) {
    const tine_frame *frame = it->frame;
    const lesson *step = lesson_due(it);
    it->show.pointed_out = step && step->until[0] == BROKE_CRATE ? nearest_crate(frame->world) : (tine_entity){0};
    if (!step)
        return;
    const char *text =
        (it->aim.by_stick || tine_frame_on_pad(frame)) && step->stick_text[0] ? step->stick_text : step->text;
    tine_text_style style = {20, .anchor = TINE_CENTER, .wrap = true};
    tine_vec2 size = tine_measure_text(frame->ui, 640, text, &style);
    tine_keys keys = tine_keys_of(frame->data, step->actions, step->action_count);
    float caps = tine_frame_caps_width(frame, &keys);
    const tine_transform *crate = TINE_GET(frame->world, it->show.pointed_out, tine_transform);
    bool would_hide_it = crate && crate->position.z > hero_position(frame->world).z;
    tine_rect plate = tine_rect_anchor(tine_rect_inset(room, 0, 12), would_hide_it ? TINE_TOP : TINE_BOTTOM,
                                       size.x + caps + 42, tine_max(size.y, LEAST_HEIGHT) + 22);
    paint_plate(it, plate, tine_ui_theme(frame->ui)->accent);
    tine_rect_cut_left(&plate, 16);
    tine_frame_caps(frame, tine_rect_cut_left(&plate, caps), &keys);
    tine_paint_text(frame->ui, tine_rect_inset(plate, 10, 0), text, &style);
}
