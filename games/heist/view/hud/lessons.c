// The first minutes: one hint at a time, when it is called for and until the player has done it.
#include "hud.h"

void recall_lessons(view *it, bool again) {
    bool practised = again || setup_of(it)->career.raids_won > 0;
    for (need each = TO_WALK; each < NEED_COUNT; each++)
        it->show.learned[each] = practised && each < TO_EVADE;
}

static int32_t count_held(const view *it, const tine_type *with) {
    int32_t count = 0;
    for (tine_hand hand = 0; hand <= TINE_RIGHT_HAND; hand++)
        count += tine_get(it->frame->world, hand_of(it, hand)->held, with) != NULL;
    return count;
}

static bool is_hunted(const view *it) {
    TINE_EACH (it->frame->world, guardian, one, entity)
        if (one->mood == CHASING)
            return true;
    return false;
}

static bool is_called_for(const view *it, need what) {
    phase now = raid_of(it)->phase;
    switch (what) {
    case TO_SET_DOWN:
        return now != OVER && count_held(it, &tine_fragile_type) > 0 && (now != RAIDING || is_in_hall(it));
    case TO_THROW: return now == IN_MUSEUM && TINE_COUNT(it->frame->world, tine_fragile) > 0;
    case TO_ENTER: return now == ON_PORCH;
    case TO_PLUNDER: return now == RAIDING;
    case TO_BANK: return now == RAIDING && count_held(it, &artefact_type) > 0 && is_in_hall(it);
    case TO_RETURN: return now == RAIDING && count_held(it, &artefact_type) > 0 && !is_in_hall(it);
    case TO_EVADE: return now == RAIDING && is_hunted(it);
    case TO_HURRY: return now == RAIDING && it->show.leading_home && !is_in_hall(it);
    case TO_LEAVE: return now == RAIDING && is_quota_met(it);
    default: return now == IN_MUSEUM;
    }
}

static const lesson *lesson_due(const view *it) {
    const tine_data *data = it->frame->data;
    TINE_EACH_DEF (data, lesson, step, name)
        if (!it->show.learned[step->teaches] && is_called_for(it, step->teaches))
            return step;
    return NULL;
}

void choose_lesson(view *it) {
    const tine_world *world = it->frame->world;
    show *now = &it->show;
    float seconds = tine_tick_seconds(world);
    now->walked += tine_vec3_length(tine_flat(TINE_GET(world, raid_of(it)->hero, tine_mover)->velocity)) * seconds;
    now->learned[TO_WALK] |= now->walked > it->style.notices.first_walk;
    TINE_EACH (world, gear, tool, entity)
        now->learned[TO_SCAN] |= tool->reading.generation != 0;
    const lesson *due = it->frame->in_control ? lesson_due(it) : NULL;
    if (due && (now->studied[due->teaches] += seconds) > due->seconds)
        now->learned[due->teaches] = true;
    if (due && now->studied[due->teaches] == seconds)
        tine_audio_play(it->frame->audio, it->style.sounds.hint);
    now->lesson = due;
}

void paint_lesson(const view *it, tine_ui *ui, tine_rect room) {
    const tine_frame *frame = it->frame;
    const lesson *step = it->show.lesson;
    if (!step || !frame->in_control)
        return;
    const wording *said = in_headset(it) ? &step->headset : tine_frame_on_pad(frame) ? &step->pad : &step->usual;
    said = said->text[0] ? said : &step->usual;
    tine_keys keys = tine_keys_of(frame->data, said->actions, said->action_count);
    tine_text_style style = {20, .wrap = true};
    float caps = caps_width(it, ui, keys.actions, said->action_count);
    caps = tine_min(caps + (caps > 0 ? 8.0f : 0.0f), room.width / 2);
    tine_vec2 size = tine_measure_text(ui, room.width - caps - 40, said->text, &style);
    tine_rect card = tine_rect_anchor(room, TINE_BOTTOM, size.x + caps + 40, tine_max(size.y, CAP_HEIGHT) + 22);
    paint_plate(ui, card, 0.92f);
    card = tine_rect_inset(card, 19, 8);
    tine_rect row = tine_rect_cut_left(&card, caps);
    paint_caps(it, ui, &row, keys.actions, said->action_count);
    tine_paint_text(ui, card, said->text, &style);
}
