// What a reload has to say, over everything else. It takes no input, and its colours are not the theme's to spoil.
#include <stdio.h>
#include <string.h>

#include "app/live/attendant.h"

enum { MOST_FAULTS = 5, LONGEST_FAULT = 420 };
static const float margin = 16, padding = 18, gap = 10, widest = 980, title_height = 30;
static const tine_color night = {0.012f, 0.012f, 0.018f, 0.97f}, alarm = {1, 0.16f, 0.12f, 1},
                        amber = {1, 0.62f, 0.2f, 1}, calm = {0.25f, 0.85f, 0.4f, 1}, dim = {0.5f, 0.5f, 0.55f, 1};

typedef struct fault {
    char place[LONGEST_FAULT], cause[LONGEST_FAULT];
} fault;

// A path is shown from the game's folder on, however the compiler or the importer wrote it.
static const char *within_game(const char *path, const char *folder) {
    while (strncmp(path, "../", 3) == 0)
        path += 3;
    size_t length = folder ? strlen(folder) : 0;
    return length && strncmp(path, folder, length) == 0 && path[length] == '/' ? path + length + 1 : path;
}

static fault read_fault(const char *line, int length, const char *folder) {
    char text[2 * LONGEST_FAULT];
    snprintf(text, sizeof text, "%.*s", length, line);
    const char *start = within_game(text, folder), *colon = strstr(start, ": ");
    bool has_place = colon && memchr(start, '.', (size_t)(colon - start));
    const char *cause = has_place ? colon + 2 : start;
    fault it;
    snprintf(it.place, sizeof it.place, "%.*s", has_place ? (int)(colon - start) : 0, start);
    snprintf(it.cause, sizeof it.cause, "%.*s", LONGEST_FAULT - 1, cause + (strncmp(cause, "error: ", 7) == 0 ? 7 : 0));
    return it;
}

// Returns its height, and paints it only if told to.
static float set_text(tine_ui *ui, tine_rect at, const char *text, tine_color color, bool paint) {
    tine_text_style style = {.size = 19, .color = color, .anchor = TINE_TOP_LEFT, .wrap = true};
    at.height = text[0] ? tine_measure_text(ui, at.width, text, &style).y + 1 : 0;
    if (paint && text[0])
        tine_paint_text(ui, at, text, &style);
    return at.height;
}

static float set_faults(const tine_live *live, tine_rect at, bool paint) {
    tine_ui *ui = live->sitting->stage->frame.ui;
    float top = at.y;
    int32_t shown = 0, all = 0;
    for (const tine_error *error = live->troubles; error < live->troubles + TINE_TROUBLES; error++) {
        all += error->count;
        for (const char *line = error->message; *line && shown < MOST_FAULTS; shown++) {
            size_t length = strcspn(line, "\n");
            fault it = read_fault(line, (int)length, live->sitting->call->game->folder);
            at.y += gap;
            at.y += set_text(ui, at, it.place, amber, paint);
            at.y += set_text(ui, at, it.cause, TINE_WHITE, paint);
            line += length + (line[length] == '\n');
        }
    }
    char more[64];
    snprintf(more, sizeof more, "and %d more, in the terminal", all - shown);
    if (all > shown)
        at.y += gap + set_text(ui, tine_rect_move(at, 0, gap), more, dim, paint);
    return at.y - top;
}

static float show_faults(const tine_live *live, tine_ui *ui, tine_rect room) {
    float width = tine_min(room.width, widest);
    float height = set_faults(live, (tine_rect){.width = width - 2 * padding}, false);
    if (height == 0)
        return 0;
    tine_rect panel = tine_rect_anchor(room, TINE_TOP, width, height + title_height + 2 * padding);
    tine_paint_box(ui, panel, &(tine_box){night, .radius = 10, .border = 2, .border_color = alarm, .shadow = 18});
    tine_rect body = tine_rect_inset(panel, padding, padding), title = tine_rect_cut_top(&body, title_height);
    tine_paint_text(ui, title, "This edit does not work",
                    &(tine_text_style){.size = 24, .color = alarm, .anchor = TINE_LEFT, .bold = true});
    tine_paint_text(ui, title, "The last good version plays on",
                    &(tine_text_style){.size = 17, .color = dim, .anchor = TINE_RIGHT});
    set_faults(live, body, true);
    return panel.height + gap;
}

void tine_live_show_note(tine_ui *ui, tine_rect room, const char *text, tine_color color) {
    tine_text_style style = {.size = 17, .color = color, .anchor = TINE_CENTER};
    tine_rect pill = tine_rect_anchor(room, TINE_TOP, tine_measure_text(ui, widest, text, &style).x + 32, 34);
    tine_paint_box(ui, pill, &(tine_box){night, .radius = 17});
    tine_paint_text(ui, pill, text, &style);
}

void tine_live_show_state(tine_live *live) {
    tine_frame *frame = &live->sitting->stage->frame;
    tine_rect room = tine_rect_inset(tine_ui_screen(frame->ui), margin, margin);
    tine_rect_cut_top(&room, show_faults(live, frame->ui, room));
    if (live->news_left > 0)
        tine_live_show_note(frame->ui, room, live->news, calm);
    else if (live->modules.builder)
        tine_live_show_note(frame->ui, room, "Building...", amber);
    live->news_left = tine_max(live->news_left - frame->seconds, 0);
}
