// Opening and closing, and the order of the inspector's frame.
#include "app/inspector/inspector.h"

#include "tine/inspector.h"

static const float strip_height = 110;

static void turn_to(void *context, tine_frame_part part) {
    (void)context;
    (void)part;
}

static void show_other_tools(tine_inspector *it, tine_rect strip) {
    for (int32_t i = 0; tine_live_tools[i]; i++)
        if (tine_live_tools[i]->in_inspector)
            tine_live_tools[i]->in_inspector(it->live->tool_states[i], &it->kit, strip);
}

static void before_picture(void *context) {
    tine_inspector *it = context;
    tine_toolkit_begin(&it->kit, it->frame);
    tine_rect room = tine_ui_screen(it->kit.ui), strip = tine_rect_cut_bottom(&room, strip_height);
    tine_tool_text(&it->kit, tine_tool_panel(&it->kit, (tine_rect){8, 8, 250, 35}), "Inspector", TINE_INK_TEXT,
                   TINE_LEFT);
    show_other_tools(it, strip);
    tine_toolkit_end(&it->kit, it->frame->controls);
}

static void over_picture(void *context) {
    tine_inspector *it = context;
    tine_ui_draw(it->kit.ui, it->frame->renderer);
}

static void *open_inspector(tine_live *live) {
    tine_inspector *it = tine_alloc(sizeof *it);
    it->live = live;
    it->frame = &live->sitting->stage->frame;
    return it;
}

static void show(tine_inspector *it) {
    tine_error error = {0};
    if (!it->kit.ui && !tine_toolkit_open(&it->kit, &error)) {
        tine_log("%s", error.message);
        return;
    }
    tine_toolkit_take_over(&it->kit, it->frame->controls);
    it->guest = (tine_guest){it, it->kit.controls, turn_to, before_picture, over_picture};
    it->live->sitting->stage->guest = &it->guest;
}

static void hide(tine_inspector *it) {
    it->live->sitting->stage->guest = NULL;
}

static void before_frame(void *state) {
    tine_inspector *it = state;
    bool is_shown = it->live->sitting->stage->guest != NULL;
    bool switched = tine_control_pressed(is_shown ? it->kit.controls : it->frame->controls, TINE_KEY_F1);
    if (is_shown && (switched || it->frame->tracking.active))
        hide(it);
    else if (switched && !it->frame->tracking.active)
        show(it);
}

static void close_inspector(void *state) {
    tine_inspector *it = state;
    hide(it);
    tine_toolkit_close(&it->kit);
    tine_free(it);
}

const tine_live_tool tine_inspector_tool = {
    .open = open_inspector, .close = close_inspector, .before_frame = before_frame};

const tine_ui *tine_inspector_canvas(const tine_frame *frame) {
    const tine_guest *guest = ((const tine_stage *)frame)->guest;
    return guest ? ((const tine_inspector *)guest->context)->kit.ui : NULL;
}
