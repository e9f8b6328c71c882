// What Outpost puts in the shared dialogs: its help, and the choices of a new game.
#include "hud.h"

enum { RULES = 4, KEYS = 8 };

typedef struct page {
    struct {
        tine_symbol symbol;
        const char *text;
    } rules[RULES];
    tine_keys keys[KEYS];
} page;

static const page pages[] = {
    {{{TINE_SYMBOL_DIAMOND,
       "Five stories wait on the island, in any order. Tell them all to win. After each, more hunters come for you."},
      {TINE_SYMBOL_TRIANGLE,
       "Set a height and the craft holds it over hills. The orange pointer on the dial is what you have set."},
      {TINE_SYMBOL_RING,
       "To land, slow down and sink over a pad or open ground. Hoops in the air give points, and mend the hull."},
      {TINE_SYMBOL_CROSS,
       "A mishap uses up a rescue, and returns you to your last pad. With none left, you lose. Each story earns one."}},
     {{"Forward, back", {"fly_forward", "fly_back"}},
      {"Turn", {"turn_left", "turn_right"}},
      {"Slide", {"slide_left", "slide_right"}},
      {"Climb, sink", {"climb", "sink"}},
      {"Aim: mouse, or", {"look_up", "look_left", "look_down", "look_right"}},
      {"Fire", {"fire"}},
      {"Land, step out", {"use"}},
      {"To the pad (hold)", {"recall"}}}},
    {{{TINE_SYMBOL_DOT, "The scanner marks ore on the compass and the map. Walk up to it, or fly low over it."},
      {TINE_SYMBOL_STAR,
       "The darker the corner, the rarer the ore: ferrite in the sun, cobalt in shade, lumen in the dark."},
      {TINE_SYMBOL_PLUS, "A workbench turns ore into a better lamp, scanner, boots and hull."},
      {TINE_SYMBOL_SQUARE,
       "A square on the compass is your craft. Red rings warn of steam and lightning: step out of them."}},
     {{"Walk", {"move_forward", "move_left", "move_back", "move_right"}},
      {"Look: mouse, or", {"look_up", "look_left", "look_down", "look_right"}},
      {"Run", {"run"}},
      {"Jump, crouch", {"jump", "crouch"}},
      {"Use, board", {"use"}},
      {"Scan", {"scan"}},
      {"Lamp", {"lamp"}},
      {"Journal, map", {"journal", "map"}}}},
};

void view_help(void *state, tine_frame *frame, tine_rect body) {
    view *it = state;
    tine_ui *ui = frame->ui;
    const tine_theme *theme = tine_ui_theme(ui);
    tine_ui_tabs(ui, tine_rect_cut_top(&body, 44), "pages", TINE_CHOICES("Flying", "On foot"), &it->help_page);
    tine_rect_cut_top(&body, 14);
    const page *open = &pages[it->help_page];
    tine_rect left = tine_rect_cut_left(&body, body.width * 0.52f);
    for (int32_t i = 0; i < RULES; i++) {
        tine_rect row = tine_rect_cell(left, 1, RULES, i, 8);
        tine_paint_box(ui, row, &(tine_box){theme->well, .radius = theme->button_radius});
        tine_ui_symbol(ui, tine_rect_center(tine_rect_cut_left(&row, 70)), 28, open->rules[i].symbol, theme->accent);
        tine_paint_text(ui, tine_rect_inset(row, 8, 8), open->rules[i].text, &(tine_text_style){19, .wrap = true});
    }
    tine_rect_cut_left(&body, 22);
    for (int32_t i = 0; i < KEYS; i++) {
        tine_rect row = tine_rect_cell(body, 1, KEYS, i, 0);
        tine_paint_text(ui, tine_rect_inset(tine_rect_cut_left(&row, grown(it, 156)), 5, 0), open->keys[i].label,
                        &(tine_text_style){18, .color = theme->text_dim});
        tine_frame_caps(frame, row, &open->keys[i]);
    }
}

void view_choose(void *state, tine_frame *frame, tine_rect body, void *chosen) {
    static const char *const names[] = {"Full assists", "Light assists", "No assists", NULL};
    static const char *const blurbs[ASSISTS_COUNT] = {
        "It clears hills, stops short of walls and levels itself. Begin here.",
        "It still helps, but a cliff at speed is your affair.", "Only you and four fans. It stays as you lean it."};
    const view *it = state;
    setup *wanted = chosen;
    const tine_theme *theme = tine_ui_theme(frame->ui);
    int32_t picked = (int32_t)wanted->assists;
    for (int32_t level = 0; level < ASSISTS_COUNT; level++) {
        tine_rect face =
            tine_rect_inset(tine_ui_option(frame->ui, tine_rect_inset(body, 8, 12), names, level, &picked), 16, 16);
        const assistance *help = &wanted->assistance[level];
        tine_paint_text(frame->ui, tine_rect_cut_bottom(&face, 30),
                        help->bonus > 0 ? tine_say("+%.0f%% score", 100 * (double)help->bonus).text : "",
                        &(tine_text_style){18, theme->text_dim, .anchor = TINE_CENTER});
        tine_paint_text(frame->ui, tine_rect_cut_bottom(&face, 84), blurbs[level],
                        &(tine_text_style){19, .anchor = TINE_TOP, .wrap = true});
        paint_heading(it, tine_rect_cut_bottom(&face, 56), names[level], 30,
                      level == picked ? theme->accent : theme->text, TINE_CENTER);
        float share = (help->following + help->braking + help->levelling) / 3, size = tine_min(face.height, 170);
        paint_dial(
            it, tine_rect_anchor(face, TINE_CENTER, size, size),
            &(dial){"ASSIST", tine_say("%.0f%%", 100 * (double)share).text, share, .has_bug = true, .bug = share});
    }
    wanted->assists = (assists)picked;
}
