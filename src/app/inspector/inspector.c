// Opening and closing, and the order of the inspector's frame.
#include "app/inspector/inspector.h"

#include <stdio.h>
#include <string.h>

#include "tine/inspector.h"
#include "tine/write_back.h"

static const float strip_height = 110, margin = 8, list_width = 240, form_width = 372, bar_height = 24;
static const float good_news_seconds = 3, bad_news_seconds = 8;

void tine_inspector_say(tine_inspector *it, uint32_t ink, const char *text) {
    snprintf(it->news, sizeof it->news, "%.*s", (int)sizeof it->news - 1, text);
    it->news_ink = ink;
    it->news_left = ink == TINE_INK_BAD ? bad_news_seconds : good_news_seconds;
}

static void turn_page(tine_inspector *it, tine_tab tab) {
    it->tab = tab;
    it->reveals = true;
    it->form.offset = 0;
    it->kit.typing = 0;
}

void tine_inspect_entity(tine_inspector *it, tine_entity entity) {
    it->entity = entity;
    it->shows_states = false;
    turn_page(it, TINE_TAB_WORLD);
}

void tine_inspect_definition(tine_inspector *it, tine_ref definition) {
    it->definition = definition;
    it->shows_definition = true;
    it->field_filter[0] = '\0';
    turn_page(it, TINE_TAB_DATA);
}

const char *tine_inspector_spell(tine_inspector *it, const tine_field *field, const void *item) {
    it->spelling.size = 0;
    tine_data_spell(it->frame->data, field, item, &it->spelling);
    return (const char *)it->spelling.bytes;
}

static void show_tabs(tine_inspector *it, tine_rect bar) {
    static const char *const names[] = {"World", "Data", "Profile"};
    for (tine_tab tab = 0; tab < TINE_TABS; tab++)
        if (tine_tool_button(&it->kit, tine_rect_cell(bar, TINE_TABS, 1, (int32_t)tab, 4), names[tab], it->tab == tab))
            turn_page(it, tab);
}

static void show_unsaved(tine_inspector *it, tine_rect bar) {
    tine_toolkit *kit = &it->kit;
    it->tuner.save_asked |= tine_tool_button(kit, tine_rect_cut_right(&bar, 56), "Save", true);
    tine_rect_cut_right(&bar, 4);
    it->tuner.revert_asked |= tine_tool_button(kit, tine_rect_cut_right(&bar, 56), "Revert", false);
    tine_tool_text(kit, tine_rect_inset(bar, 4, 0), tine_say("%d not saved", it->tuner.count).text, TINE_INK_AMBER,
                   TINE_LEFT);
}

static void show_panels(tine_inspector *it, tine_rect *room) {
    tine_toolkit *kit = &it->kit;
    tine_rect left = tine_tool_panel(kit, tine_rect_cut_left(room, list_width));
    show_tabs(it, tine_rect_cut_top(&left, bar_height));
    tine_rect_cut_top(&left, 6);
    if (it->tuner.count > 0) {
        show_unsaved(it, tine_rect_cut_bottom(&left, bar_height));
        tine_rect_cut_bottom(&left, 6);
    }
    if (it->tab == TINE_TAB_PROFILE) {
        tine_show_profile(it, left, tine_rect_cut_right(room, form_width));
        return;
    }
    tine_tool_filter(kit, tine_rect_cut_top(&left, TINE_TOOL_ROW), "Filter", it->filters[it->tab]);
    tine_rect_cut_top(&left, 4);
    (it->tab == TINE_TAB_WORLD ? tine_list_entities : tine_list_definitions)(it, left);
    if (it->tab == TINE_TAB_WORLD && (it->shows_states || it->entity.generation))
        tine_show_entity(it, tine_tool_panel(kit, tine_rect_cut_right(room, form_width)));
    else if (it->tab == TINE_TAB_DATA && it->shows_definition)
        tine_show_definition(it, tine_tool_panel(kit, tine_rect_cut_right(room, form_width)));
}

// The panels cover what live editing has to say, so its troubles are told again.
static void show_news(tine_inspector *it, tine_rect room) {
    for (int32_t i = 0; i < TINE_TROUBLES && it->news_left <= 0; i++)
        if (it->live->troubles[i].count > 0) {
            tine_inspector_say(it, TINE_INK_BAD, it->live->troubles[i].message);
            it->news_left = 1e-6f;
        }
    if (it->news_left <= 0)
        return;
    it->news_left -= it->frame->seconds;
    tine_text_style style = {.size = TINE_TOOL_TEXT + 1, .color = tine_rgb(it->news_ink), .wrap = true};
    tine_vec2 size = tine_measure_text(it->kit.ui, room.width - 24, it->news, &style);
    tine_rect note = tine_rect_anchor(room, TINE_BOTTOM, size.x + 24, size.y + 16);
    tine_paint_box(it->kit.ui, note,
                   &(tine_box){tine_rgb(TINE_INK_PANEL), .radius = 7, .border = 1, .border_color = style.color});
    tine_paint_text(it->kit.ui, tine_rect_inset(note, 11, 7), it->news, &style);
}

static void show_other_tools(tine_inspector *it, tine_rect strip) {
    for (int32_t i = 0; tine_live_tools[i]; i++)
        if (tine_live_tools[i]->in_inspector)
            tine_live_tools[i]->in_inspector(it->live->tool_states[i], &it->kit, strip);
}

static void before_picture(void *context) {
    tine_inspector *it = context;
    tine_toolkit *kit = &it->kit;
    tine_profiler_turn_to(&it->profiler, TINE_PART_TOOLS);
    tine_toolkit_begin(kit, it->frame);
    bool in_picture = !tine_ui_has_pointer(kit->ui);
    it->drags = false;
    tine_fly(it, in_picture);
    it->camera = tine_frame_camera(it->frame);
    tine_draw_overlays(it);
    tine_pick_and_mark(it, in_picture);
    for (int32_t i = 0; tine_live_tools[i]; i++)
        if (tine_live_tools[i]->under_inspector)
            tine_live_tools[i]->under_inspector(it->live->tool_states[i], kit, it->entity);

    tine_rect screen = tine_ui_screen(kit->ui), strip = tine_rect_cut_bottom(&screen, strip_height);
    tine_rect room = {margin, margin, screen.width - 2 * margin, screen.height - margin}, middle = room;
    show_panels(it, &room);
    tine_rect_cut_left(&middle, list_width + margin);
    tine_rect_cut_right(&middle, form_width + margin);
    tine_show_switches(it, middle);
    show_news(it, middle);
    show_other_tools(it, strip);
    tine_show_value_menu(it, screen);
    tine_toolkit_end(kit, it->frame->controls);
}

static void over_picture(void *context) {
    tine_inspector *it = context;
    tine_profiler_turn_to(&it->profiler, TINE_PART_TOOLS);
    it->frame->camera = it->flight.games;
    tine_ui_draw(it->kit.ui, it->frame->renderer);
}

static void turn_to(void *context, tine_frame_part part) {
    tine_inspector *it = context;
    tine_profiler_turn_to(&it->profiler, part);
}

static void *open_inspector(tine_live *live) {
    tine_inspector *it = tine_alloc(sizeof *it);
    it->live = live;
    it->frame = &live->sitting->stage->frame;
    live->tuned = it->tuner.assignments;
    return it;
}

static void show(tine_inspector *it) {
    tine_error error = {0};
    if (!it->kit.ui && !tine_toolkit_open(&it->kit, &error)) {
        tine_log("%s", error.message);
        return;
    }
    if (!it->guest.context)
        tine_inspector_say(it, TINE_INK_DIM, "Click on anything. Hold the right button to fly. F1 goes back.");
    tine_toolkit_take_over(&it->kit, it->frame->controls);
    it->guest = (tine_guest){it, it->kit.controls, turn_to, before_picture, over_picture, it->guest.hides_interface};
    it->live->sitting->stage->guest = &it->guest;
}

static void hide(tine_inspector *it) {
    it->live->sitting->stage->guest = NULL;
    it->drags = it->flight.is_free = false;
    tine_profiler_watch(&it->profiler, it->live->sitting, false);
}

static void before_frame(void *state) {
    tine_inspector *it = state;
    const tine_stage *stage = it->live->sitting->stage;
    bool switched = tine_control_pressed(stage->guest ? it->kit.controls : it->frame->controls, TINE_KEY_F1);
    if (stage->guest && (switched || it->frame->tracking.active))
        hide(it);
    else if (switched && !it->frame->tracking.active)
        show(it);
    tine_tuner_work(it);
    it->drag_has_edited &= it->drags;
    if (stage->guest)
        tine_profiler_watch(&it->profiler, it->live->sitting, it->tab == TINE_TAB_PROFILE);
}

static void close_inspector(void *state) {
    tine_inspector *it = state;
    for (int32_t i = 0; i < it->tuner.count; i++)
        tine_log("Tuned, and not saved: %s", it->tuner.tunes[i].assignment);
    hide(it);
    it->live->tuned = NULL;
    tine_toolkit_close(&it->kit);
    tine_buffer_free(&it->spelling);
    tine_buffer_free(&it->folds);
    tine_free(it);
}

const tine_live_tool tine_inspector_tool = {
    .open = open_inspector, .close = close_inspector, .before_frame = before_frame};

const tine_ui *tine_inspector_canvas(const tine_frame *frame) {
    const tine_guest *guest = ((const tine_stage *)frame)->guest;
    return guest ? ((const tine_inspector *)guest->context)->kit.ui : NULL;
}
