// Where runs were lost or stuck, seen from above, over where all of the game's runs went. Both are gathered into cells,
// so the size of a map does not grow with the number of runs.
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "page.h"

enum { SIDE = 400, MARGIN = 24, CELL = 5, CELLS = SIDE / CELL, SHADES = 4, MARK_GAP = 24, LISTED_PLACES = 8 };

typedef struct ground {
    tine_vec2 low, high; // metres
    double scale;        // from metres to the map's units
    int32_t height, most_visits;
    int32_t visits[CELLS][CELLS];
} ground;

typedef struct mark {
    double x, y; // of its first run, so that marks keep their distance
    int32_t count;
    int64_t seed; // of that run
} mark;

typedef struct place_row {
    const char *name;
    int32_t count, stuck;
    int64_t seed;
} place_row;

static bool is_marked(const run *it) {
    return it->place_name && (it->outcome == LOST || it->outcome == STUCK);
}

static tine_vec2 project(const ground *map, tine_vec2 point) {
    return (tine_vec2){
        (float)(SIDE / 2.0 + ((double)point.x - ((double)map->low.x + map->high.x) / 2) * map->scale),
        (float)(map->height / 2.0 + ((double)point.y - ((double)map->low.y + map->high.y) / 2) * map->scale)};
}

static void widen(ground *map, tine_vec2 point) {
    map->low = (tine_vec2){fminf(map->low.x, point.x), fminf(map->low.y, point.y)};
    map->high = (tine_vec2){fmaxf(map->high.x, point.x), fmaxf(map->high.y, point.y)};
}

static void visit(ground *map, tine_vec2 point) {
    tine_vec2 at = project(map, point);
    int32_t visits = ++map->visits[(int32_t)at.y / CELL][(int32_t)at.x / CELL];
    map->most_visits = visits > map->most_visits ? visits : map->most_visits;
}

static void for_each_point(const page *out, ground *map, void (*take)(ground *, tine_vec2)) {
    for (const result_set *set = out->sets; set < out->sets + out->set_count; set++) {
        for (const run *it = set->runs; it < set->runs + set->count; it++) {
            if (it->place_name)
                take(map, it->place);
            for (int32_t i = 0; i < it->trail_count; i++)
                take(map, it->trail[i]);
        }
    }
}

// A stroke for each stretch of cells with that many visits.
static void put_ground_row(page *out, const ground *map, int32_t y, double fewest) {
    for (int32_t first = 0, end = 0; first < CELLS; first = ++end) {
        while (end < CELLS && map->visits[y][end] >= fewest)
            end++;
        if (end > first)
            PUT(out, "M%d %dh%d", first * CELL + CELL / 2, y * CELL + CELL / 2, (end - first - 1) * CELL + 1);
    }
}

static void put_backdrop(page *out, const ground *map) {
    PUT(out, "<svg width='0' height='0' class='defs' aria-hidden='true'><defs><g id='ground%c'>", out->sets->letter);
    for (int32_t shade = 0; shade < SHADES; shade++) {
        PUT(out, "<path class='ground' opacity='%.2f' stroke-width='%d' d='", 0.2 + 0.05 * shade, 14 - 2 * shade);
        for (int32_t y = 0; y < CELLS; y++)
            put_ground_row(out, map, y, pow(map->most_visits + 1, (double)shade / SHADES));
        PUT(out, "'/>");
    }
    PUT(out, "</g></defs></svg>\n");
}

static void gather_marks(const ground *map, const result_set *set, outcome ending, tine_buffer *marks) {
    for (const run *it = set->runs; it < set->runs + set->count; it++) {
        if (!is_marked(it) || it->outcome != ending)
            continue;
        tine_vec2 at = project(map, it->place);
        mark *near = NULL;
        for (int32_t i = 0; !near && i < TINE_ITEM_COUNT(marks, mark); i++) {
            mark *other = &TINE_ITEMS(marks, mark)[i];
            near = fabs(other->x - at.x) < MARK_GAP && fabs(other->y - at.y) < MARK_GAP ? other : NULL;
        }
        near = near ? near : tine_buffer_append(marks, &(mark){at.x, at.y, .seed = it->seed}, sizeof(mark));
        near->count++;
    }
}

static void put_marks(page *out, const ground *map, const result_set *set, outcome ending) {
    tine_buffer marks = {0};
    gather_marks(map, set, ending, &marks);
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&marks, mark); i++) {
        const mark *it = &TINE_ITEMS(&marks, mark)[i];
        double radius = it->count == 1 ? 5.5 : 8 + 3 * log10(it->count);
        PUT(out, "<g class='mark %s' transform='translate(%.0f %.0f)'><title>%d %s, as seed %" PRId64 "</title>",
            outcome_names[ending], it->x, it->y, it->count, outcome_names[ending], it->seed);
        if (ending == LOST)
            PUT(out, "<circle r='%.1f'/>", radius);
        else
            PUT(out, "<path d='M0 -%.1fL%.1f 0 0 %.1f-%.1f 0z'/>", radius * 1.3, radius * 1.3, radius * 1.3,
                radius * 1.3);
        if (it->count > 1)
            PUT(out, "<text y='4'>%d</text>", it->count);
        PUT(out, "</g>");
    }
    tine_buffer_free(&marks);
}

static int by_name(const void *first, const void *second) {
    const place_row *a = first, *b = second;
    int order = strcmp(a->name, b->name);
    return order ? order : (a->seed > b->seed) - (a->seed < b->seed);
}

static int by_count(const void *first, const void *second) {
    const place_row *a = first, *b = second;
    return a->count != b->count ? b->count - a->count : by_name(a, b);
}

static void put_places(page *out, const result_set *set) {
    place_row *rows = tine_alloc((size_t)set->count * sizeof *rows);
    int32_t runs = 0, count = 0;
    for (const run *it = set->runs; it < set->runs + set->count; it++)
        if (is_marked(it) && *it->place_name)
            rows[runs++] = (place_row){it->place_name, 1, it->outcome == STUCK, it->seed};
    qsort(rows, (size_t)runs, sizeof *rows, by_name);
    for (int32_t i = 0; i < runs; i++) {
        if (count > 0 && strcmp(rows[count - 1].name, rows[i].name) == 0) {
            rows[count - 1].count++;
            rows[count - 1].stuck += rows[i].stuck;
        } else {
            rows[count++] = rows[i];
        }
    }
    qsort(rows, (size_t)count, sizeof *rows, by_count);
    PUT(out, "%s", count ? "<table><tr><th>place<th>lost<th>stuck<th>first seed" : "");
    for (int32_t i = 0; i < count && i < LISTED_PLACES; i++) {
        PUT(out, "<tr><td>");
        put_text(out, rows[i].name);
        PUT(out, "<td>%s<td>%s<td>%" PRId64, number(rows[i].count - rows[i].stuck).text, number(rows[i].stuck).text,
            rows[i].seed);
    }
    if (count > LISTED_PLACES)
        PUT(out, "<tr><td colspan='4' class='note'>and %s more", number(count - LISTED_PLACES).text);
    PUT(out, "%s", count ? "</table>" : "");
    tine_free(rows);
}

static void put_map(page *out, const ground *map, const result_set *set) {
    PUT(out, "<article><h4>");
    put_badge(out, set);
    PUT(out,
        "%s lost, %s stuck</h4><svg class='map' viewBox='0 0 %d %d' role='img' aria-label='Where the runs of set %c "
        "were lost or stuck'><use href='#ground%c'/>",
        number(set->outcomes[LOST]).text, number(set->outcomes[STUCK]).text, SIDE, map->height + 12, set->letter,
        out->sets->letter);
    double metres = round_step(SIDE / 12.0 / map->scale);
    PUT(out, "<path class='zero' fill='none' d='M10 %dv4h%.1fv-4'/><text class='scale' x='%.0f' y='%d'>%s m</text>",
        map->height, metres * map->scale, 16 + metres * map->scale, map->height + 5, number(metres).text);
    put_marks(out, map, set, LOST);
    put_marks(out, map, set, STUCK);
    PUT(out, "</svg>");
    put_places(out, set);
    PUT(out, "</article>\n");
}

void put_maps(page *out) {
    ground map = {.low = {HUGE_VALF, HUGE_VALF}, .high = {-HUGE_VALF, -HUGE_VALF}};
    for_each_point(out, &map, widen);
    PUT(out, "<h3>Where runs were lost or stuck</h3>");
    if (map.low.x > map.high.x) {
        PUT(out, "<p class='note'>These results name no places. A game gives them as <code>place</code> in its "
                 "report.</p>\n");
        return;
    }
    double width = (double)map.high.x - map.low.x, depth = (double)map.high.y - map.low.y;
    map.scale = (SIDE - 2 * MARGIN) / fmax(fmax(width, depth), 4);
    map.height = (int32_t)fmax(depth * map.scale + 2 * MARGIN, SIDE / 3.0);
    for_each_point(out, &map, visit);
    PUT(out, "<p class='note'>From above, with X to the right and Z down. <span class='key lost'>●</span>&nbsp;lost, "
             "<span class='key stuck'>◆</span>&nbsp;stuck, <span class='key'>■</span>&nbsp;where runs of any set went, "
             "stronger for more often.</p>");
    put_backdrop(out, &map);
    PUT(out, "<div class='cards maps'>\n");
    for (int32_t i = 0; i < out->set_count; i++)
        put_map(out, &map, &out->sets[i]);
    PUT(out, "</div>\n");
}
