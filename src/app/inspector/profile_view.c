// The Profile tab: a graph of the last frames, their parts, and the systems of a tick.
#include "app/inspector/inspector.h"

static const float graph_height = 150, figure_width = 58, frame_at_60 = 1.0f / 60;

static const struct {
    const char *name;
    uint32_t ink;
} parts[TINE_FRAME_PARTS] = {
    {"input", TINE_INK_TEXT},       {"rules", TINE_INK_AMBER},   {"view", TINE_INK_GOOD},
    {"interface", TINE_INK_VIOLET}, {"render", TINE_INK_ACCENT}, {"inspector", TINE_INK_BAD},
    {"present and wait", 0x4a5163},
};

static float sum_of(const float *times) {
    float sum = 0;
    for (int32_t part = 0; part < TINE_FRAME_PARTS; part++)
        sum += times[part];
    return sum;
}

static void show_graph(tine_inspector *it, tine_rect rect) {
    const tine_profiler *profiler = &it->profiler;
    tine_toolkit *kit = &it->kit;
    tine_tool_fill(kit, rect, TINE_INK_WELL, 1);
    rect = tine_rect_inset(rect, 3, 3);
    float top = 2 * frame_at_60, width = rect.width / TINE_PROFILED_FRAMES;
    while (top < 1.4f * sum_of(profiler->means))
        top *= 2;
    for (int32_t i = 1; i < TINE_PROFILED_FRAMES; i++) {
        const float *times = profiler->frames[(profiler->frame + i) % TINE_PROFILED_FRAMES];
        tine_rect column = {rect.x + (float)i * width, rect.y, width, rect.height};
        for (int32_t part = 0; part < TINE_FRAME_PARTS; part++)
            tine_paint_box(kit->ui, tine_rect_cut_bottom(&column, times[part] / top * rect.height),
                           &(tine_box){.fill = tine_rgb(parts[part].ink)});
    }
    tine_tool_fill(kit, (tine_rect){rect.x, rect.y + rect.height * (1 - frame_at_60 / top), rect.width, 1},
                   TINE_INK_TEXT, 0.6f);
    tine_tag(it, (tine_vec2){rect.x + 28, rect.y + 18}, tine_say("%.0f ms", (double)top * 1000).text, TINE_INK_DIM);
}

static void show_figure(tine_toolkit *kit, tine_rect *row, int digits, float amount, uint32_t ink) {
    tine_tool_text(kit, tine_rect_cut_right(row, figure_width), tine_say("%.*f", digits, (double)amount).text, ink,
                   TINE_RIGHT);
}

static void show_parts(tine_inspector *it, tine_rect room) {
    tine_toolkit *kit = &it->kit;
    float frame = sum_of(it->profiler.means);
    tine_form_title(it, tine_rect_cut_top(&room, TINE_TOOL_ROW + 6), tine_say("%.1f ms", (double)frame * 1000).text,
                    tine_say("%.0f frames a second", frame > 0 ? 1 / (double)frame : 0).text);
    show_graph(it, tine_rect_cut_top(&room, graph_height));
    tine_rect_cut_top(&room, 6);
    for (int32_t part = TINE_FRAME_PARTS - 1; part >= 0; part--) {
        tine_rect row = tine_rect_inset(tine_rect_cut_top(&room, TINE_TOOL_ROW), 3, 0);
        tine_tool_fill(kit, tine_rect_anchor(tine_rect_cut_left(&row, 17), TINE_LEFT, 10, 10), parts[part].ink, 1);
        show_figure(kit, &row, 2, it->profiler.means[part] * 1e3f, TINE_INK_TEXT);
        tine_tool_text(kit, row, parts[part].name, TINE_INK_TEXT, TINE_LEFT);
    }
    tine_rect_cut_top(&room, 10);
    tine_tool_paragraph(kit, tine_rect_inset(room, 3, 0),
                        "Milliseconds by the clock. The line is 60 frames a second. A graphics card's own work shows "
                        "as waiting.",
                        TINE_INK_DIM);
}

static void show_systems(tine_inspector *it, tine_rect room) {
    const tine_profiler *profiler = &it->profiler;
    tine_toolkit *kit = &it->kit;
    tine_tool_list *list = &it->lists[TINE_TAB_PROFILE];
    float tick = 0, slowest = 1e-9f;
    for (const tine_system_time *time = profiler->systems; time < profiler->systems + profiler->system_count; time++) {
        tick += time->depth == 0 ? time->mean : 0;
        slowest = tine_max(slowest, time->mean);
    }
    tine_rect row = tine_rect_cut_top(&room, TINE_TOOL_ROW + 6);
    tine_rect_cut_right(&row, 5 + room.width - list->window.width);
    tine_tool_text(kit, tine_rect_cut_right(&row, figure_width), "peak", TINE_INK_DIM, TINE_RIGHT);
    tine_tool_text(kit, tine_rect_cut_right(&row, figure_width), "mean", TINE_INK_DIM, TINE_RIGHT);
    tine_form_title(it, row, "Systems",
                    profiler->system_count ? tine_say("%.1f µs a tick", (double)tick * 1e6).text : "no tick has run");
    tine_tool_list_begin(kit, list, room, "systems");
    for (const tine_system_time *time = profiler->systems; time < profiler->systems + profiler->system_count; time++) {
        if (!tine_tool_list_row(list, TINE_TOOL_ROW - 2, &row))
            continue;
        tine_tool_fill(kit, (tine_rect){row.x, row.y + 1, row.width * time->mean / slowest, row.height - 2},
                       TINE_INK_AMBER, 0.24f);
        row = tine_rect_inset(row, 5, 0);
        show_figure(kit, &row, 1, time->peak * 1e6f, TINE_INK_DIM);
        show_figure(kit, &row, 1, time->mean * 1e6f, TINE_INK_TEXT);
        tine_rect_cut_left(&row, 12 * (float)time->depth);
        tine_tool_text(kit, row, time->name, TINE_INK_TEXT, TINE_LEFT);
    }
    tine_tool_list_end(kit);
}

void tine_show_profile(tine_inspector *it, tine_rect left, tine_rect right) {
    show_parts(it, left);
    right.height = tine_min(right.height, it->lists[TINE_TAB_PROFILE].height + TINE_TOOL_ROW + 21);
    show_systems(it, tine_tool_panel(&it->kit, right));
}
