// A rerun's old and new paths, over the picture. The old are dashed and end in a ring; the new are solid, with a dot.
#include <string.h>

#include "app/timeline/timeline.h"
#include "world/storage.h"

enum { MOST_OTHERS = 6, SECONDS_AROUND = 6, SECONDS_BEHIND_OTHERS = 1 };
static const float least_gap = 0.05f; // metres
static const float dash = 7, space = 9, longest_line = 3000;
static const uint32_t inks[TINE_SIDES] = {TINE_INK_AMBER, TINE_INK_ACCENT};
static const char *const names[TINE_SIDES] = {"before", "after"};

typedef struct pen {
    tine_ui *ui;
    tine_run_side side;
    float width;
    tine_color color;
    float travelled;
} pen;

static tine_vec2 along(tine_vec2 from, tine_vec2 to, float share) {
    return (tine_vec2){tine_lerp(from.x, to.x, share), tine_lerp(from.y, to.y, share)};
}

static void stroke(pen *with, tine_vec2 from, tine_vec2 to) {
    float length = hypotf(to.x - from.x, to.y - from.y), phase = fmodf(with->travelled, dash + space);
    if (length == 0 || length > longest_line)
        return;
    with->travelled += length;
    if (with->side == TINE_AFTER) {
        tine_paint_line(with->ui, from, to, with->width, with->color);
        return;
    }
    for (int32_t i = 0; (float)i * (dash + space) - phase < length; i++) {
        float start = (float)i * (dash + space) - phase;
        if (start + dash > 0)
            tine_paint_line(with->ui, along(from, to, tine_max(start, 0) / length),
                            along(from, to, tine_min(start + dash, length) / length), with->width, with->color);
    }
}

static void show_token(tine_ui *ui, tine_run_side side, tine_vec2 at, float radius) {
    tine_color dark = tine_rgb(TINE_INK_WELL);
    if (side == TINE_BEFORE) {
        tine_paint_arc(ui, at, radius + 2, 5, 0, 2 * TINE_PI, dark);
        tine_paint_arc(ui, at, radius + 2, 2.5f, 0, 2 * TINE_PI, tine_rgb(inks[side]));
    } else {
        tine_paint_circle(ui, at, radius, dark);
        tine_paint_circle(ui, at, radius - 1.5f, tine_rgb(inks[side]));
    }
}

typedef struct picture {
    tine_toolkit *kit;
    tine_camera camera;
    tine_vec3 origin;
    int64_t now, from, to;
} picture;

static bool project(const picture *in, tine_vec3 position, tine_vec2 *point) {
    tine_rect screen = tine_ui_screen(in->kit->ui);
    return tine_camera_project(&in->camera, (tine_vec2){screen.width, screen.height},
                               tine_vec3_sub(position, in->origin), point);
}

static void trace(const picture *in, const tine_buffer *footprints, pen with) {
    const tine_footprint *all = TINE_ITEMS(footprints, tine_footprint);
    for (int32_t i = 1; i < TINE_ITEM_COUNT(footprints, tine_footprint) && all[i].tick <= in->to; i++) {
        tine_vec2 from, to;
        if (all[i].tick >= in->from && project(in, all[i - 1].position, &from) && project(in, all[i].position, &to))
            stroke(&with, from, to);
    }
}

static bool find_token(const picture *in, const tine_paths *paths, tine_run_side side, tine_vec2 *point) {
    const tine_footprint *all = TINE_ITEMS(&paths->footprints[side], tine_footprint);
    int32_t count = TINE_ITEM_COUNT(&paths->footprints[side], tine_footprint);
    while (count > 0 && all[count - 1].tick > in->now)
        count--;
    return count > 0 && in->now <= paths->last_seen[side] && project(in, all[count - 1].position, point);
}

static void show_pair(const picture *in, const tine_paths *paths, bool foremost) {
    tine_ui *ui = in->kit->ui;
    float width = foremost ? 3 : 1.5f;
    for (tine_run_side side = TINE_BEFORE; side < TINE_SIDES; side++)
        trace(in, &paths->footprints[side],
              (pen){ui, side, width + 2.5f, tine_color_fade(tine_rgb(TINE_INK_WELL), 0.75f), 0});
    // The dashes go on top, so that both show where the two run together.
    trace(in, &paths->footprints[TINE_AFTER], (pen){ui, TINE_AFTER, width, tine_rgb(inks[TINE_AFTER]), 0});
    trace(in, &paths->footprints[TINE_BEFORE], (pen){ui, TINE_BEFORE, width, tine_rgb(inks[TINE_BEFORE]), 0});
    for (tine_run_side side = TINE_BEFORE; side < TINE_SIDES; side++) {
        tine_vec2 at;
        if (!find_token(in, paths, side, &at))
            continue;
        show_token(ui, side, at, foremost ? 7 : 4.5f);
        if (!foremost)
            continue;
        tine_rect tag = tine_rect_around((tine_vec2){at.x + (side == TINE_BEFORE ? -28.0f : 28.0f), at.y + 21}, 50, 18);
        tine_tool_fill(in->kit, tag, TINE_INK_WELL, 0.85f);
        tine_tool_text(in->kit, tag, names[side], inks[side], TINE_CENTER);
    }
}

// The component goes by its name, since its type would bring physics into every program.
static tine_entity player_of(const tine_sitting *sitting) {
    const tine_world *game = sitting->game;
    for (const tine_store *store = game->stores; store < game->stores + game->component_end; store++)
        if (store->count > 0 && strcmp(store->type->name, "player") == 0)
            return store->entities[0];
    return tine_report_on(sitting->call->game, game).place.entity;
}

void tine_timeline_show_paths(const tine_timeline *it, tine_toolkit *kit, tine_entity chosen) {
    const tine_world *game = it->sitting->game;
    int64_t now = tine_now(game), rate = tine_tick_rate(game);
    picture in = {kit,
                  tine_frame_camera(&it->sitting->stage->frame),
                  tine_origin_of(game),
                  now,
                  now - SECONDS_BEHIND_OTHERS * rate,
                  now};
    const tine_paths *all = TINE_ITEMS(&it->rerun->paths, tine_paths);
    int32_t count = TINE_ITEM_COUNT(&it->rerun->paths, tine_paths);
    tine_entity player = player_of(it->sitting);
    const tine_paths *shown = NULL;
    for (int32_t rank = 0; rank < MOST_OTHERS && (rank == 0 || shown); rank++) {
        const tine_paths *next = NULL;
        for (const tine_paths *paths = all; paths < all + count; paths++)
            if (paths->gap > (next ? next->gap : least_gap) && tine_alive(game, paths->entity) &&
                (!shown || paths->gap < shown->gap || (paths->gap == shown->gap && paths > shown)))
                next = paths;
        if ((shown = next))
            show_pair(&in, shown, false);
    }
    in.from = now - SECONDS_AROUND * rate;
    in.to = now + SECONDS_AROUND * rate;
    for (int32_t i = 0; i < count; i++)
        if (tine_same(all[i].entity, player) || tine_same(all[i].entity, chosen))
            show_pair(&in, &all[i], true);
}

void tine_timeline_show_legend(const tine_timeline *it, tine_toolkit *kit, tine_rect *row) {
    for (int32_t side = TINE_AFTER; side >= TINE_BEFORE; side--) {
        tine_tool_text(kit, tine_rect_cut_right(row, 48), names[side], inks[side], TINE_LEFT);
        tine_vec2 middle = tine_rect_center(tine_rect_cut_right(row, 70));
        pen with = {kit->ui, (tine_run_side)side, 2.5f, tine_rgb(inks[side]), 0};
        stroke(&with, (tine_vec2){middle.x - 30, middle.y}, (tine_vec2){middle.x + 16, middle.y});
        show_token(kit->ui, with.side, (tine_vec2){middle.x + 21, middle.y}, 5);
    }
    int32_t apart = 0;
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&it->rerun->paths, tine_paths); i++)
        apart += TINE_ITEMS(&it->rerun->paths, tine_paths)[i].gap > least_gap;
    tine_tool_text(kit, tine_rect_inset(tine_rect_cut_right(row, 170), 10, 0),
                   tine_say("%d moved differently", apart).text, TINE_INK_DIM, TINE_RIGHT);
}
