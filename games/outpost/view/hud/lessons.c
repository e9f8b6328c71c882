// The first minutes: one prompt at a time, when it is called for and until the player has done it.
#include "hud.h"

static const float first_walk = 4, long_walk = 45, first_flight = 50, long_flight = 130, first_turn = 0.5f;
static const float first_climb = 17, approach = 130, patience = 330;

static const logbook *logbook_of(const view *it) {
    return TINE_STATE_OF(it->frame->world, logbook);
}

static bool is_learned(const view *it, need what) {
    const tine_world *world = it->frame->world;
    const logbook *done = logbook_of(it);
    switch (what) {
    case TO_WALK: return done->walked > first_walk || done->flown > 0;
    case TO_SCAN: return tine_flag(world, TINE_SETUP(world, setup)->scanned_flag) > 0;
    case TO_BOARD: return tine_flag(world, TINE_SETUP(world, setup)->boarded_flag) > 0;
    case TO_TAKE_OFF: return done->highest > first_climb || done->flown > long_flight;
    case TO_FLY: return done->flown > first_flight;
    case TO_TURN: return done->turned > first_turn || done->flown > patience;
    case TO_FIRE: return done->fired;
    case TO_LAND: return done->landed_after > long_flight;
    case TO_RUN: return done->ran || done->walked > 2 * long_walk;
    case TO_READ: return done->read || expedition_of(it)->stories_told > 1;
    default: return false;
    }
}

static bool is_called_for(const view *it, need what) {
    const tine_world *world = it->frame->world;
    tine_vec3 at = hero_position(world);
    bool flying = is_aboard(world) && !TINE_GET(world, expedition_of(it)->craft, tine_hover)->landed;
    switch (what) {
    case TO_TAKE_OFF: return is_aboard(world);
    case TO_FLY:
    case TO_TURN: return flying;
    case TO_FIRE:
        return flying &&
               ((logbook_of(it)->flown > long_flight && logbook_of(it)->flown < patience) || it->show.tension > 0);
    case TO_LAND:
        return flying && logbook_of(it)->flown > long_flight &&
               tine_flat_distance(at, tine_position_of(world, nearest_pad(world, at))) < approach;
    case TO_RUN: return on_foot(it) && logbook_of(it)->walked > long_walk;
    case TO_LIGHT:
        return it->show.shelter > 0.8f && mains_level(it) == 0 &&
               TINE_GET(world, expedition_of(it)->hero, tine_lamp)->off;
    case TO_READ: return expedition_of(it)->stories_told > 0 && !is_relighting(it);
    case TO_SCAN: return true;
    default: return on_foot(it);
    }
}

static const lesson *lesson_due(const view *it) {
    const tine_data *data = it->frame->data;
    TINE_EACH_DEF (data, lesson, step, name)
        if (!is_learned(it, step->teaches) && is_called_for(it, step->teaches))
            return step;
    return NULL;
}

void show_lesson(const view *it, tine_rect room) {
    const tine_frame *frame = it->frame;
    const lesson *step = frame->in_control ? lesson_due(it) : NULL;
    if (!step)
        return;
    const char *text = tine_frame_on_pad(frame) && step->pad_text[0] ? step->pad_text : step->text;
    tine_keys keys = tine_keys_of(frame->data, step->actions, step->action_count);
    const tine_theme *theme = tine_ui_theme(frame->ui);
    tine_text_style style = {19, theme->well, .anchor = TINE_BOTTOM_LEFT, .wrap = true};
    float caps = tine_frame_caps_width(frame, &keys);
    tine_vec2 size = tine_measure_text(frame->ui, room.width - 40, text, &style);
    tine_rect card = tine_rect_anchor(room, TINE_TOP, room.width, size.y + (caps > 0 ? 68.0f : 26.0f));
    tine_paint_box(frame->ui, card,
                   &(tine_box){tine_color_fade(theme->text, 0.94f), .radius = theme->button_radius, .shadow = 8});
    tine_paint_box(frame->ui, tine_rect_inset(tine_rect_cut_left(&card, 22), 9, 12),
                   &(tine_box){theme->accent, .radius = 2});
    tine_rect_cut_right(&card, 13);
    card = tine_rect_inset(card, 2, 11);
    if (caps > 0) {
        tine_rect row = tine_rect_cut_top(&card, 34);
        tine_paint_box(frame->ui,
                       tine_rect_cut_left(&(tine_rect){row.x, row.y - 2, row.width, row.height + 4}, caps + 5),
                       &(tine_box){theme->button, .radius = 9});
        tine_frame_caps(frame, tine_rect_inset(row, 5, 0), &keys);
    }
    tine_paint_text(frame->ui, card, text, &style);
}
