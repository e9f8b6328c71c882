// The flat screen's HUD: clock and haul above, the hands below, and what is aimed at between.
#include "hud.h"

static const char *const hand_actions[TINE_HANDS] = {"left_hand", "right_hand"};

static int32_t value_in_hand(const view *it) {
    int32_t value = 0;
    TINE_EACH (it->frame->world, artefact, piece, entity)
        value += !piece->banked && is_held(it, entity) ? worth_of(it->frame->world, entity) : 0;
    return value;
}

static void show_tally(view *it, tine_rect screen) {
    tine_ui *ui = it->frame->ui;
    const tine_theme *theme = tine_ui_theme(ui);
    const icons *signs = &it->style.icons;
    tine_rect plate = tine_rect_anchor(screen, TINE_TOP, grown(it, 440), grown(it, 58));
    paint_plate(ui, plate, 0.85f);
    plate = tine_rect_inset(plate, 14, 8);
    tine_rect clock = tine_rect_cut_left(&plate, grown(it, 138));
    float beat = is_late(it) && raid_of(it)->phase == RAIDING ? fmodf(seconds_left(it), 1) : 0;
    paint_figure(ui, tine_rect_inset(clock, -4, -4 * beat * beat), signs->clock, clock_words(it).text,
                 is_late(it)                      ? late_color(theme)
                 : raid_of(it)->phase == ON_PORCH ? theme->text_dim
                                                  : theme->text);
    tine_paint_box(ui, tine_rect_inset(tine_rect_cut_left(&plate, 25), 12, 3), &(tine_box){.fill = theme->trim});
    tine_color color = is_quota_met(it) ? theme->good : theme->accent;
    float haul = tine_ui_ease(ui, "haul", (float)raid_of(it)->haul, 9);
    tine_rect bar = tine_rect_cut_bottom(&plate, 7);
    int32_t carried = value_in_hand(it);
    if (carried > 0) {
        paint_bar(ui, tine_rect_inset(bar, 0, 2),
                  haul_share(it) + (float)carried / tine_max((float)quota_of(setup_of(it)), 1), theme->text);
        paint_heading(ui, tine_rect_cut_right(&plate, 58), tine_say("+%d", carried).text, 21, theme->text, TINE_RIGHT);
    }
    paint_bar(ui, bar, haul_share(it), color);
    tine_rect_cut_bottom(&plate, 4);
    paint_figure(ui, plate, is_quota_met(it) ? signs->gate : signs->coins,
                 tine_say("%.0f / %d", (double)haul, quota_of(setup_of(it))).text,
                 tine_color_mix(color, theme->text, it->show.haul_pulse));
}

// It is small, so that the glove and its watch show.
static void show_empty_hand(view *it, tine_rect screen, tine_anchor corner, tine_hand hand) {
    tine_ui *ui = it->frame->ui;
    const tine_theme *theme = tine_ui_theme(ui);
    bool offered = it->show.player.pointed.generation;
    float caps = caps_width(it, ui, &hand_actions[hand], 1);
    tine_rect card = tine_rect_anchor(screen, corner, caps + 52 + (offered ? grown(it, 52) : 0), CAP_HEIGHT + 16);
    paint_plate(ui, card, offered ? 0.92f : 0.6f);
    card = tine_rect_inset(card, 9, 8);
    tine_paint_image(ui, tine_rect_cut_left(&card, 28), it->style.icons.hand,
                     offered ? theme->accent : theme->text_dim);
    tine_rect_cut_left(&card, 8);
    paint_caps(it, ui, &card, &hand_actions[hand], 1);
    if (offered)
        paint_heading(ui, card, "Take", 20, theme->accent, TINE_CENTER);
}

static void show_hand(view *it, tine_rect screen, tine_hand hand) {
    tine_ui *ui = it->frame->ui;
    const tine_theme *theme = tine_ui_theme(ui);
    description held = describe(it, hand_of(it, hand)->held);
    tine_anchor corner = hand == TINE_LEFT_HAND ? TINE_BOTTOM_LEFT : TINE_BOTTOM_RIGHT;
    if (!held.name) {
        show_empty_hand(it, screen, corner, hand);
        return;
    }
    tine_rect card = tine_rect_anchor(screen, corner, grown(it, 270), grown(it, 82));
    paint_plate(ui, card, 0.88f);
    card = tine_rect_inset(card, 11, 8);
    tine_paint_image(ui, tine_rect_inset(tine_rect_cut_left(&card, 62), held.value ? 0 : 9, 0), held.icon,
                     held.value ? TINE_WHITE : theme->text);
    tine_rect_cut_left(&card, 8);
    tine_rect keys = tine_rect_cut_bottom(&card, CAP_HEIGHT);
    paint_caps(it, ui, &keys, &hand_actions[hand], 1);
    tine_paint_text(ui, tine_rect_inset(keys, 3, 0), "Set down", &(tine_text_style){16, .color = theme->text_dim});
    if (held.value) {
        paint_bar(ui, tine_rect_inset(tine_rect_cut_bottom(&card, 10), 0, 3), held.soundness, theme->accent);
        paint_heading(ui, tine_rect_cut_right(&card, 50), tine_say("%d", held.value).text, 23, theme->accent,
                      TINE_RIGHT);
    }
    paint_heading(ui, card, held.name, 21, theme->text, TINE_LEFT);
}

static bool is_in_museum(const view *it, tine_entity thing) {
    const tine_resident *resident = TINE_GET(it->frame->world, thing, tine_resident);
    const career *so_far = &setup_of(it)->career;
    for (int32_t i = 0; resident && i < so_far->exhibit_count; i++)
        if (so_far->exhibits[i].artefact.id == resident->prefab.id)
            return true;
    return false;
}

// The eye can tell what its kind is worth. Only a hand or the scanner tells the very value.
static void show_appraisal(view *it, tine_rect room, tine_entity thing) {
    const tine_world *world = it->frame->world;
    tine_ui *ui = it->frame->ui;
    const tine_theme *theme = tine_ui_theme(ui);
    description aimed = describe(it, thing);
    const tine_fragile *fragile = TINE_GET(world, thing, tine_fragile);
    const gear *tool = TINE_GET(world, thing, gear);
    tine_words remark = tine_say("%s", !tool                 ? "For practice"
                                       : tool->kind == TORCH ? "Slows guardians"
                                                             : "Maps treasure");
    bool precious = TINE_GET(world, thing, artefact);
    if (precious) {
        const tine_fragile_kind *kind = TINE_LOOK_UP(world, tine_fragile_kind, fragile->kind);
        remark = carries(world, SCANNER) || aimed.soundness < 1
                     ? tine_say("Worth %d", aimed.value)
                     : tine_say("Worth %.0f to %.0f", (double)kind->least_value, (double)kind->greatest_value);
    }
    bool novel = precious && setup_of(it)->career.exhibit_count > 0 && !is_in_museum(it, thing);
    tine_rect card = tine_rect_anchor(room, TINE_TOP, grown(it, 216), grown(it, novel ? 82 : 60));
    paint_plate(ui, card, 0.8f);
    card = tine_rect_inset(card, 8, 5);
    paint_heading(ui, tine_rect_cut_top(&card, grown(it, 27)), aimed.name, 22, theme->text, TINE_CENTER);
    tine_paint_text(ui, tine_rect_cut_top(&card, grown(it, 22)), remark.text,
                    &(tine_text_style){18, precious ? theme->accent : theme->text_dim, .anchor = TINE_CENTER});
    if (novel)
        tine_paint_text(ui, card, "Not in your museum", &(tine_text_style){17, theme->good, .anchor = TINE_CENTER});
}

static void show_crosshair(view *it, tine_rect screen) {
    tine_ui *ui = it->frame->ui;
    const tine_theme *theme = tine_ui_theme(ui);
    tine_vec2 middle = tine_rect_center(screen);
    description aimed = describe(it, it->show.player.pointed);
    tine_paint_circle(ui, middle, 4, tine_color_fade(theme->shade, 0.7f));
    tine_paint_circle(ui, middle, 2.4f, theme->text);
    if (aimed.name)
        show_appraisal(it, tine_rect_around((tine_vec2){middle.x, middle.y + 140}, 400, 110), it->show.player.pointed);
}

static void show_pointers(view *it, tine_rect track) {
    const tine_frame *frame = it->frame;
    const tine_theme *theme = tine_ui_theme(frame->ui);
    TINE_EACH (frame->world, guardian, one, entity) {
        tine_vec3 at = tine_raised(tine_frame_position(frame, entity), 1.5f);
        tine_vec2 spot;
        bool in_view =
            tine_frame_spot(frame, at, &spot) && tine_rect_contains(track, spot) && tine_frame_sees(frame, at);
        if (in_view || (one->mood != CHASING && one->mood != LISTENING) ||
            distance_to(it, at) > it->style.guardian.warning_range)
            continue;
        tine_color color = one->mood == CHASING ? theme->bad : theme->accent;
        spot = tine_frame_pointer(frame, track, at, it->style.icons.guardian, color);
        tine_paint_arc(frame->ui, spot, 19, 4, 0, 2 * TINE_PI, color);
        tine_paint_text(frame->ui, tine_rect_around((tine_vec2){spot.x + 28, spot.y - 18}, 24, 34),
                        one->mood == CHASING ? "!" : "?",
                        &(tine_text_style){28, color, .outline = theme->shade, .anchor = TINE_CENTER, .heading = true});
    }
}

void view_hud(void *state, tine_frame *frame) {
    view *it = state;

    if (raid_of(it)->phase == OVER)
        return;
    tine_rect screen = tine_frame_hud_room(frame, INFINITY, (tine_vec2){18, 16});
    if (raid_of(it)->phase != IN_MUSEUM)
        show_tally(it, screen);
    if (has_chart(it))
        paint_chart(it, frame->ui,
                    tine_rect_anchor(screen, TINE_TOP_RIGHT, it->style.chart.size, it->style.chart.size * CHART_SHAPE));
    show_crosshair(it, tine_ui_screen(frame->ui));
    show_pointers(it, tine_rect_inset(screen, 60, 130));
    for (tine_hand hand = 0; hand <= TINE_RIGHT_HAND; hand++)
        show_hand(it, screen, hand);
    paint_lesson(it, frame->ui, tine_rect_anchor(tine_rect_inset(screen, grown(it, 284), 0), TINE_BOTTOM, 760, 200));
    paint_caption(it, frame->ui, tine_rect_move(tine_rect_anchor(screen, TINE_TOP, 900, 56), 0, 96));
}
