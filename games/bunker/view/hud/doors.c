// Signs at the doors that lead on: what kind of room lies behind each, and its prize.
#include "hud.h"

enum { LINE = 28, PADDING = 8, TEXT = 19 };

static const float inward = 3.6f, hero_clearance = 2.2f; // metres

typedef struct line {
    tine_image_ref icon;
    tine_color color;
    const char *text;
} line;

static int32_t read_door(const view *it, side way, line lines[2]) {
    const tine_frame *frame = it->frame;
    tine_cell beyond = cell_beside(hero_cell(frame->world), way);
    const sign *told = sign_at(it, beyond);
    const look *prize = look_of_prefab(frame->data, prize_at(frame->world, beyond));
    int32_t count = 0;
    if (visit_at(frame->world, beyond).entered)
        return 0;
    if (prize && prize->title[0])
        lines[count++] = (line){prize->icon, prize->color, prize->title};
    if (told)
        lines[count++] = (line){told->icon, it->style.caution, told->title};
    return count;
}

static tine_vec2 size_of(const view *it, const line *lines, int32_t count) {
    float widest = 0;
    for (int32_t i = 0; i < count; i++)
        widest = tine_max(
            widest, tine_measure_text(it->frame->ui, 400, lines[i].text, &(tine_text_style){TEXT, .heading = true}).x);
    return (tine_vec2){widest + grown(it, LINE) + 2 * PADDING + 6, grown(it, LINE) * (float)count + PADDING + 3};
}

static void paint_lines(const view *it, tine_rect plate, const line *lines, int32_t count) {
    paint_plate(it, plate, it->style.invitation);
    tine_rect room = tine_rect_inset(plate, PADDING, PADDING / 2.0f);
    for (int32_t i = 0; i < count; i++) {
        tine_rect row = tine_rect_cut_top(&room, grown(it, LINE));
        tine_paint_image(it->frame->ui, tine_rect_inset(tine_rect_cut_left(&row, row.height), 2, 2), lines[i].icon,
                         lines[i].color);
        paint_heading(it, row, lines[i].text, TEXT, lines[i].color, TINE_RIGHT);
    }
}

// Before the door, or as near to it as the screen allows. Returns whether there was anything to tell.
bool show_door_sign(const view *it, side way) {
    const tine_frame *frame = it->frame;
    line lines[2];
    int32_t count = read_door(it, way, lines);
    tine_vec3 door = doorway_of(way), out = tine_vec3_normalize(door);
    tine_vec3 spot = tine_vec3_sub(door, tine_vec3_scale(out, inward));
    tine_vec2 at;
    if (count == 0 || !tine_frame_spot(frame, spot, &at))
        return false;
    if (tine_flat_distance(spot, hero_position(frame->world)) < hero_clearance) // step aside, into the doorway
        tine_frame_spot(frame, tine_vec3_add(door, out), &at);
    tine_vec2 size = size_of(it, lines, count);
    tine_rect track = tine_rect_inset(tine_ui_screen(frame->ui), 34 + size.x / 2, grown(it, 96) + size.y / 2);
    at = (tine_vec2){tine_clamp(at.x, track.x, track.x + track.width),
                     tine_clamp(at.y, track.y, track.y + track.height)};
    if (way == EAST)
        at.y = tine_max(at.y, grown(it, 210) + size.y / 2); // clear of the map
    if (way == WEST)
        at.y = tine_clamp(at.y, track.y + 50, track.y + track.height - 50); // and of the upgrades and the weapon
    paint_lines(it, tine_rect_around(at, size.x, size.y), lines, count);
    float tip = 16 + 4 * pulse(it, 6);
    paint_chevron(it, (tine_vec2){at.x + out.x * (size.x / 2 + tip), at.y + out.z * (size.y / 2 + tip)},
                  (float)way * TINE_PI / 2, 13, it->style.invitation);
    return true;
}
