// The first minutes: one prompt at a time, when it is called for and until the player has done it.
#include "hud.h"

static const float first_walk = 4, long_walk = 45, first_flight = 50, long_flight = 130, first_turn = 0.5f;
static const float first_climb = 12, approach = 130, patience = 330;

void recall_lessons(view *it) {
    const expedition *state = expedition_of(it);
    for (need each = TO_WALK; each < NEED_COUNT; each++)
        it->show.learned[each] = state->places_reached > 1 && each != TO_READ;
    it->show.learned[TO_READ] = state->stories_told > 1;
}

void note_progress(view *it) {
    const tine_world *world = it->frame->world;
    const expedition *state = expedition_of(it);
    const tine_hover *hover = TINE_GET(world, state->craft, tine_hover);
    const tine_mover *mover = TINE_GET(world, state->hero, tine_mover);
    show *now = &it->show;
    float seconds = tine_tick_seconds(world);
    now->walked += mover ? tine_vec3_length(tine_flat(mover->velocity)) * seconds : 0;
    now->flown += tine_vec3_length(tine_flat(TINE_GET(world, state->craft, tine_body)->velocity)) * seconds;
    now->turned += fabsf(hover->stick.pedals) * seconds;
    now->learned[TO_WALK] |= now->walked > first_walk || !mover;
    now->learned[TO_SCAN] |= tine_flag(world, TINE_SETUP(world, setup)->scanned_flag) > 0;
    now->learned[TO_BOARD] |= tine_flag(world, TINE_SETUP(world, setup)->boarded_flag) > 0;
    now->learned[TO_TAKE_OFF] |= tine_lever_clearance(hover) > first_climb || now->flown > long_flight;
    now->learned[TO_FLY] |= now->flown > first_flight;
    now->learned[TO_TURN] |= now->turned > first_turn || now->flown > patience;
    now->learned[TO_FIRE] |= now->recoil > 0;
    now->learned[TO_LAND] |= mover && now->flown > long_flight;
    now->learned[TO_RUN] |= (mover && mover->sprint) || now->walked > 2 * long_walk;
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
        return flying && ((it->show.flown > long_flight && it->show.flown < patience) || it->show.tension > 0);
    case TO_LAND:
        return flying && it->show.flown > long_flight &&
               tine_flat_distance(at, position_of(world, nearest_pad(world, at))) < approach;
    case TO_RUN: return on_foot(it) && it->show.walked > long_walk;
    case TO_LIGHT:
        return it->show.shelter > 0.8f && mains_level(it) == 0 &&
               TINE_GET(world, expedition_of(it)->hero, tine_light_source)->off;
    case TO_READ: return expedition_of(it)->stories_told > 0 && !is_relighting(it);
    case TO_SCAN: return true;
    default: return on_foot(it);
    }
}

static const lesson *lesson_due(const view *it) {
    const tine_data *data = it->frame->data;
    for (int32_t i = 0; i < tine_data_count(data, &lesson_type); i++) {
        const lesson *step = TINE_DEF(data, lesson, tine_data_at(data, &lesson_type, i));
        if (!it->show.learned[step->teaches] && is_called_for(it, step->teaches))
            return step;
    }
    return NULL;
}

void show_lesson(view *it, tine_rect room) {
    const tine_frame *frame = it->frame;
    it->show.learned[TO_READ] |= it->show.menu == TINE_MENU_JOURNAL;
    const lesson *step = frame->in_control ? lesson_due(it) : NULL;
    if (!step)
        return;
    const char *text = on_pad(it) && step->pad_text[0] ? step->pad_text : step->text, *actions[MAX_PROMPTS];
    for (int32_t i = 0; i < step->action_count; i++)
        actions[i] = tine_data_name(frame->data, step->actions[i].id);
    const tine_theme *theme = tine_ui_theme(frame->ui);
    tine_text_style style = {19, theme->well, .anchor = TINE_BOTTOM_LEFT, .wrap = true};
    float caps = caps_width(it, actions, step->action_count);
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
        row = tine_rect_inset(row, 5, 0);
        paint_caps(it, &row, actions, step->action_count);
    }
    tine_paint_text(frame->ui, card, text, &style);
}
