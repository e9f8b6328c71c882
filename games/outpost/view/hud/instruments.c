// The dials, the compass and the landing indicator.
#include "hud.h"

enum { SMALL = 86, GAP = 8, COMPASS_TICKS = 24 };

static const float compass_span = 170 * TINE_DEGREE, find_range = 200, landing_height = 45, landing_speed = 22;
static const float refusal_time = 1.5f, above_news = 70;

static void show_health(const view *it, tine_rect rect) {
    const tine_world *world = it->frame->world;
    tine_entity body = hero_or_craft(world);
    float share = health_share(it, body), left = tine_health_left(TINE_GET(world, body, tine_health));
    bool low = share <= it->style.low_health;
    paint_dial(it, rect,
               &(dial){low                ? "LOW"
                       : is_aboard(world) ? "HULL"
                                          : "SUIT",
                       tine_say("%.0f", ceil((double)left)).text, share, .alarmed = low});
}

static void show_scanner(const view *it, tine_rect rect) {
    const tine_world *world = it->frame->world;
    float ready =
        1 - (float)expedition_of(it)->scan_ticks * tine_tick_seconds(world) / TINE_SETUP(world, setup)->scan_seconds;
    paint_dial(it, rect, &(dial){"SCAN", "", .share = ready});
    tine_ui_key_cap(it->frame->ui, tine_rect_move(tine_rect_anchor(rect, TINE_CENTER, rect.width * 0.55f, 26), 0, -3),
                    "scan", TINE_CENTER);
}

static void show_flying(const view *it, tine_rect left, tine_rect right) {
    const tine_hover *hover = TINE_GET(it->frame->world, expedition_of(it)->craft, tine_hover);
    float speed = tine_vec3_length(TINE_GET(it->frame->world, expedition_of(it)->craft, tine_body)->velocity);
    float height = tine_ui_ease(it->frame->ui, "height", tine_clamp(hover->clearance, 0, 999), 10);
    paint_dial(it, left, &(dial){"SPEED", tine_say("%.0f", (double)speed).text, .share = speed / hover->cruise_speed});
    paint_dial(it, right,
               &(dial){"HEIGHT", tine_say("%.0f", (double)height).text, tine_lever_for(hover, height), .has_bug = true,
                       .bug = hover->lever});
}

static void show_walking(const view *it, tine_rect left, tine_rect right) {
    const tine_world *world = it->frame->world;
    tine_entity hero = expedition_of(it)->hero;
    float stamina = tine_stamina_share(world, hero);
    bool off = TINE_GET(world, hero, tine_lamp)->off;
    paint_dial(it, left,
               &(dial){"BREATH", tine_say("%.0f", 100 * (double)stamina).text, stamina,
                       .alarmed = tine_is_exhausted(world, hero)});
    paint_dial(it, right, &(dial){off ? "OFF" : "LAMP", "", .share = off ? 0 : 1});
    tine_ui_key_cap(it->frame->ui, tine_rect_move(tine_rect_anchor(right, TINE_CENTER, right.width * 0.55f, 26), 0, -3),
                    "lamp", TINE_CENTER);
}

void show_instruments(const view *it, tine_rect row) {
    bool aboard = is_aboard(it->frame->world);
    float small = grown(it, SMALL), size = aboard ? row.height : small;
    tine_rect left = tine_rect_anchor(tine_rect_cut_left(&row, size), TINE_BOTTOM, size, size);
    tine_rect right = tine_rect_anchor(tine_rect_cut_right(&row, size), TINE_BOTTOM, size, size);
    (aboard ? show_flying : show_walking)(it, left, right);
    row = tine_rect_inset(row, GAP, 0);
    show_health(it, tine_rect_anchor(row, TINE_BOTTOM_LEFT, small, small));
    show_scanner(it, tine_rect_anchor(row, TINE_BOTTOM_RIGHT, small, small));
}

// From -1 at the tape's left end to 1 at its right.
static float across_tape(const view *it, float yaw) {
    return tine_wrap_angle(tine_yaw_of(it->frame->camera.rotation) - yaw) / (compass_span / 2);
}

static void mark_bearing(const view *it, tine_rect tape, tine_vec3 point, float size, tine_symbol symbol,
                         tine_color color, bool clings) {
    tine_vec3 way = tine_vec3_sub(point, it->frame->camera.position);
    float across = across_tape(it, atan2f(way.x, way.z));
    if (clings || fabsf(across) <= 1)
        tine_ui_symbol(it->frame->ui,
                       (tine_vec2){tine_rect_center(tape).x + tine_clamp(across, -1, 1) * tape.width / 2, tape.y}, size,
                       symbol, color);
}

static void mark_bearings(const view *it, tine_rect tape) {
    const tine_world *world = it->frame->world;
    const tine_theme *theme = tine_ui_theme(it->frame->ui);
    const tine_atlas *atlas = TINE_STATE_OF(world, tine_atlas);
    for (const tine_find *find = atlas->finds; find < atlas->finds + atlas->find_count; find++)
        if (distance_to(it, find->position) < (on_foot(it) ? find_range / 8 : find_range))
            mark_bearing(it, tape, find->position, 8, TINE_SYMBOL_DOT, it->style.scanner, false);
    for (const tine_known_place *known = atlas->places; known < atlas->places + atlas->place_count; known++) {
        const tine_place *place = TINE_LOOK_UP(world, tine_place, known->place);
        tine_vec3 at = tine_place_position(world, known->place);
        if (distance_to(it, at) > place->radius)
            mark_bearing(it, tape, at, 13, place->symbol, known->reached ? theme->text_dim : theme->text, false);
    }
    if (on_foot(it))
        mark_bearing(it, tape, it->show.craft.place.position, 15, TINE_SYMBOL_SQUARE, theme->good, true);
    tine_objective objective = tine_objective_of(world, (tine_ref){0});
    if (objective.shown)
        mark_bearing(it, tape, objective.position, 21, TINE_SYMBOL_DIAMOND, theme->accent, true);
}

void show_compass(const view *it, tine_rect tape) {
    static const char *const points[] = {"S", "SE", "E", "NE", "N", "NW", "W", "SW"};
    tine_ui *ui = it->frame->ui;
    const tine_theme *theme = tine_ui_theme(ui);
    paint_plate(it, tape, tine_color_fade(theme->text, 0.35f));
    tape = tine_rect_inset(tape, 24, 0);
    tine_vec2 middle = tine_rect_center(tape);
    for (int32_t i = 0; i < COMPASS_TICKS; i++) {
        float across = across_tape(it, 2 * TINE_PI * (float)i / COMPASS_TICKS), x = middle.x + across * tape.width / 2;
        float presence = 1 - tine_smoothstep(0.8f, 1, fabsf(across));
        if (presence <= 0)
            continue;
        if (i % 3)
            tine_paint_line(ui, (tine_vec2){x, middle.y - 2}, (tine_vec2){x, middle.y + 6}, 1.5f,
                            tine_color_fade(theme->text_dim, presence));
        else
            paint_heading(it, tine_rect_around((tine_vec2){x, middle.y + 2}, 44, tape.height - 8), points[i / 3],
                          i % 6 ? 14 : 20, tine_color_fade(theme->text, presence), TINE_CENTER);
    }
    tine_paint_line(ui, (tine_vec2){middle.x, tape.y + tape.height - 4},
                    (tine_vec2){middle.x, tape.y + tape.height + 5}, 4, theme->accent);
    mark_bearings(it, tape);
}

void show_landing(view *it, tine_rect row) {
    const tine_frame *frame = it->frame;
    const tine_theme *theme = tine_ui_theme(frame->ui);
    const tine_vehicle *vehicle = TINE_GET(frame->world, expedition_of(it)->craft, tine_vehicle);
    const tine_hover *hover = TINE_GET(frame->world, expedition_of(it)->craft, tine_hover);
    tine_count_down(&it->show.refusal, refusal_time, frame->seconds);
    bool near = hover->clearance < landing_height && tine_vec3_length(it->show.craft.velocity) < landing_speed;
    bool boards = on_foot(it) && tine_vehicle_near(frame->world, expedition_of(it)->hero).generation &&
                  !tine_interaction_for(frame->world, expedition_of(it)->hero).thing.generation;
    bool at_edge = !on_foot(it) && expedition_of(it)->at_edge;
    if (on_foot(it) ? !boards : !near && !at_edge && it->show.refusal <= 0)
        return;
    bool clear = boards || (vehicle->landing == TINE_LANDING_CLEAR && !at_edge), keyed = clear && !vehicle->leaving;
    tine_words text = tine_say("No landing: %s", tine_landing_text(vehicle, vehicle->landing));
    if (clear)
        text = tine_say("%s", boards             ? "Board"
                              : vehicle->leaving ? "Landing"
                              : hover->landed    ? "Step out"
                                                 : "Clear to land");
    else if (at_edge)
        text = tine_say("Open sea: the wind turns you back");

    tine_color color =
        clear ? theme->good : tine_color_mix(theme->text_dim, theme->bad, tine_min(3 * it->show.refusal, 1));
    tine_text_style style = {19, clear ? theme->text : color, .anchor = TINE_CENTER, .heading = true};
    const tine_keys use = {.actions = {"use"}};
    float sign = keyed ? tine_frame_caps_width(frame, &use) : 22;
    tine_rect plate =
        tine_rect_anchor(row, boards ? TINE_CENTER : TINE_RIGHT,
                         tine_measure_text(frame->ui, row.width, text.text, &style).x + sign + 46, row.height);
    plate.y -= boards ? above_news : 0;
    paint_plate(it, plate, color);
    plate = tine_rect_inset(plate, 18, 3);
    if (keyed)
        tine_frame_caps(frame, tine_rect_cut_left(&plate, sign), &use);
    else
        tine_ui_symbol(frame->ui, tine_rect_center(tine_rect_cut_left(&plate, sign)), 15,
                       clear ? TINE_SYMBOL_RING : TINE_SYMBOL_CROSS, color);
    tine_paint_text(frame->ui, plate, text.text, &style);
}
