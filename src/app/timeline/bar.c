// The timeline's bar and keys.
#include "app/live/attendant.h"
#include "app/timeline/timeline.h"

static const float row_height = 24, track_height = 36, gap = 5, least_seconds = 10;
static const float repeat_delay = 0.35f; // seconds, after which a key that is down runs through time

void tine_timeline_read_keys(tine_timeline *it) {
    const tine_stage *stage = it->sitting->stage;
    bool in_inspector = stage->guest && !tine_controls_are_new(stage->guest->controls);
    const tine_controls *keys = in_inspector ? stage->guest->controls : stage->frame.controls;
    if (tine_control_pressed(keys, TINE_KEY_F5))
        it->order = TINE_TIME_TOGGLE;
    if (tine_control_pressed(keys, TINE_KEY_F8))
        it->order = TINE_TIME_RERUN;
    int32_t tapped = tine_control_pressed(keys, TINE_KEY_F7) - tine_control_pressed(keys, TINE_KEY_F6);
    int32_t down = tine_control_held(keys, TINE_KEY_F7) - tine_control_held(keys, TINE_KEY_F6);
    it->key_seconds = down && !tapped ? it->key_seconds + stage->frame.seconds : 0;
    float pace = tine_min(1 + it->key_seconds * it->key_seconds / 2, 20);
    int64_t ticks =
        it->key_seconds > repeat_delay ? down * tine_ticks(it->sitting->game, stage->frame.seconds * pace) : tapped;
    if (ticks)
        tine_timeline_go(it, tine_timeline_cursor(it) + ticks);
}

static float seconds_of(const tine_timeline *it, int64_t ticks) {
    return (float)ticks * tine_tick_seconds(it->sitting->game);
}

static tine_words position_of(const tine_timeline *it) {
    int64_t cursor = tine_timeline_cursor(it), back = tine_timeline_end(it) - cursor;
    return back > 0 ? tine_say("Tick %lld, %.2f s before the end", (long long)cursor, (double)seconds_of(it, back))
                    : tine_say("Tick %lld", (long long)cursor);
}

static bool button(tine_toolkit *kit, tine_rect *row, float width, const char *label, bool lit) {
    tine_rect rect = tine_rect_cut_left(row, width);
    tine_rect_cut_left(row, gap);
    return tine_tool_button(kit, rect, label, lit);
}

static void show_buttons(tine_timeline *it, tine_toolkit *kit, tine_rect row) {
    int64_t cursor = tine_timeline_cursor(it), second = tine_tick_rate(it->sitting->game);
    bool held = it->sitting->held, in_past = cursor < tine_timeline_end(it);
    if (button(kit, &row, 132, !held ? "Pause  F5" : in_past ? "Play from here  F5" : "Play  F5", held))
        it->order = TINE_TIME_TOGGLE;
    const struct {
        const char *label;
        float width;
        int64_t ticks;
    } steps[] = {{"-1 s", 44, -second}, {"Back  F6", 72, -1}, {"Step  F7", 72, 1}, {"+1 s", 44, second}};
    for (int32_t i = 0; i < TINE_LENGTH(steps); i++)
        if (button(kit, &row, steps[i].width, steps[i].label, false))
            tine_timeline_go(it, cursor + steps[i].ticks);
    if ((it->rerun || in_past) &&
        button(kit, &row, 146, it->rerun ? "Close the rerun  F8" : "Rerun from here  F8", it->rerun))
        it->order = TINE_TIME_RERUN;
    if (it->rerun)
        tine_timeline_show_legend(it, kit, &row);
    tine_tool_text(kit, tine_rect_inset(row, gap, 0), position_of(it).text, TINE_INK_TEXT, TINE_LEFT);
}

typedef struct scale {
    tine_rect track;
    int64_t start, ticks;
} scale;

static float x_of(const scale *on, int64_t tick) {
    return on->track.x + on->track.width * tine_clamp((float)(tick - on->start) / (float)on->ticks, 0, 1);
}

static tine_rect stretch(const scale *on, int64_t from, int64_t to, float top, float height) {
    return (tine_rect){x_of(on, from), on->track.y + top, x_of(on, to) - x_of(on, from), height};
}

static void show_times(const tine_timeline *it, tine_toolkit *kit, const scale *on) {
    int64_t rate = tine_tick_rate(it->sitting->game), seconds = on->ticks / rate;
    int64_t step = rate * (seconds > 120 ? 30 : seconds > 50 ? 10 : seconds > 16 ? 5 : 1);
    for (int64_t tick = (on->start + step - 1) / step * step; tick <= on->start + on->ticks; tick += step) {
        tine_rect label = {x_of(on, tick) + 4, on->track.y + 17, 44, 18};
        tine_tool_fill(kit, (tine_rect){x_of(on, tick), on->track.y + 17, 1, 14}, TINE_INK_LINE, 1);
        if (label.x + label.width < on->track.x + on->track.width)
            tine_tool_text(kit, label, tine_say("%d:%02d", (int)(tick / rate / 60), (int)(tick / rate % 60)).text,
                           TINE_INK_DIM, TINE_LEFT);
    }
}

static void show_flag(tine_toolkit *kit, const scale *on, int64_t tick, const char *label, uint32_t ink) {
    tine_rect flag =
        tine_rect_around((tine_vec2){x_of(on, tick), on->track.y + 9}, tine_tool_width(kit, label) + 10, 16);
    tine_tool_fill(kit, (tine_rect){x_of(on, tick) - 1, flag.y, 2, track_height - 4}, ink, 1);
    tine_tool_fill(kit, flag, ink, 1);
    tine_tool_text(kit, tine_rect_inset(flag, 0, -2), label, TINE_INK_WELL, TINE_CENTER);
}

static void show_track(tine_timeline *it, tine_toolkit *kit, tine_rect room) {
    int64_t end = tine_timeline_end(it), start = tine_history_start(it->history);
    start = start < 0 ? end : start;
    int64_t least = tine_ticks(it->sitting->game, least_seconds);
    scale on = {tine_rect_inset(room, 8, 0), start, end - start > least ? end - start : least};
    if (tine_tool_area(kit, room, "timeline").dragged) {
        float share = tine_clamp((tine_tool_pointer(kit).x - on.track.x) / on.track.width, 0, 1);
        int64_t tick = start + (int64_t)(share * (float)on.ticks + 0.5f);
        tine_timeline_go(it, tick < end ? tick : end);
    }
    int64_t cursor = tine_timeline_cursor(it);
    tine_tool_fill(kit, stretch(&on, start, start + on.ticks, 4, 10), TINE_INK_WELL, 1);
    tine_tool_fill(kit, stretch(&on, start, end, 4, 10), TINE_INK_LINE, 1);
    tine_tool_fill(kit, stretch(&on, start, cursor, 4, 10), TINE_INK_CHOSEN, 1);
    if (it->rerun)
        tine_tool_fill(kit, stretch(&on, it->rerun->start, tine_now(it->rerun->world), 6, 6), TINE_INK_ACCENT, 1);
    show_times(it, kit, &on);
    for (int32_t i = 0; i < it->edit_count; i++)
        if (it->edits[i] >= start)
            show_flag(kit, &on, it->edits[i], "edit", TINE_INK_VIOLET);
    if (it->rerun && it->rerun->parted >= 0)
        show_flag(kit, &on, it->rerun->parted, "they part", TINE_INK_AMBER);
    tine_tool_fill(kit, (tine_rect){x_of(&on, cursor) - 2.5f, room.y - 1, 5, 22}, TINE_INK_TEXT, 1);
}

static void show_news(const tine_timeline *it, tine_toolkit *kit, tine_rect row) {
    const tine_rerun *rerun = it->rerun;
    if (it->sitting->profile.rewound)
        tine_tool_text(kit, tine_rect_cut_right(&row, 170), "Rewound: no high score", TINE_INK_DIM, TINE_RIGHT);
    tine_words news = tine_say("Drag the bar, or hold F6, to go back in time.");
    uint32_t ink = TINE_INK_DIM;
    if (it->trouble.count > 0) {
        news = tine_say("%.180s", it->trouble.message);
        ink = TINE_INK_BAD;
    } else if (rerun && rerun->error.count > 0) {
        news = tine_say("In tick %lld of the rerun: %.150s", (long long)rerun->end, rerun->error.message);
        ink = TINE_INK_BAD;
    } else if (rerun && rerun->parted >= 0) {
        news = tine_say("The runs part at tick %lld: %.150s", (long long)rerun->parted, (char *)rerun->parting.bytes);
        ink = TINE_INK_AMBER;
    } else if (rerun) {
        news = tine_say(tine_rerun_is_done(rerun) ? "The runs are the same. Change data or code, and it runs again."
                                                  : "Running the same input again...");
    } else if (tine_timeline_cursor(it) < tine_timeline_end(it)) {
        news = tine_say("Playing from here cuts off what follows. A rerun plays the same input under your changes.");
    }
    tine_tool_text(kit, row, news.text, ink, TINE_LEFT);
}

void tine_timeline_show_bar(tine_timeline *it, tine_toolkit *kit, tine_rect strip) {
    if (!it->history)
        return;
    tine_rect room = tine_tool_panel(kit, (tine_rect){strip.x + 8, strip.y + 2, strip.width - 16, strip.height - 10});
    show_buttons(it, kit, tine_rect_cut_top(&room, row_height));
    tine_rect_cut_top(&room, gap + 2);
    show_track(it, kit, tine_rect_cut_top(&room, track_height));
    show_news(it, kit, room);
}

void tine_timeline_show_hint(const tine_timeline *it) {
    tine_ui *ui = it->sitting->stage->frame.ui;
    tine_rect room = tine_rect_inset(tine_ui_screen(ui), 16, 64);
    tine_live_show_note(ui, room,
                        tine_say("%s.   F5 plays, F6 and F7 step, F1 shows the timeline", position_of(it).text).text,
                        TINE_WHITE);
}
