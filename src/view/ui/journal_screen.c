// The journal: the stories on the left, and on the right all that is known of the selected one, the latest first.
#include "view/ui/story_parts.h"

#define LIST_WIDTH 340
#define GUTTER 26
#define ROW 58
#define ROW_GAP 10
#define MARK 30
#define ENDLESS 1e5f

static void show_row(tine_ui *ui, const tine_world *world, tine_rect row, const tine_thread *thread) {
    bool tracked = TINE_STATE_OF(world, tine_chronicle)->tracked.id == thread->story.id;
    row = tine_rect_inset(row, 10, 6);
    tine_vec2 mark = tine_rect_center(tine_rect_cut_left(&row, MARK));
    if (thread->told)
        tine_ui_check_mark(ui, mark, 8, ui->theme->good);
    else
        tine_ui_symbol(ui, mark, 16, tracked ? TINE_SYMBOL_DIAMOND : TINE_SYMBOL_RING,
                       tracked ? ui->theme->accent : ui->theme->text_dim);
    tine_rect_cut_left(&row, 8);
    tine_paint_text(ui, row, TINE_LOOK_UP(world, tine_story, thread->story)->title,
                    &(tine_text_style){20, thread->told ? ui->theme->text_dim : ui->theme->text, .heading = true});
}

// Returns the height that it takes.
static float lay_out_page(tine_ui *ui, const tine_world *world, const tine_thread *thread, tine_rect rest, bool paint) {
    const tine_theme *theme = ui->theme;
    const tine_story *story = TINE_LOOK_UP(world, tine_story, thread->story);
    tine_objective objective = tine_objective_of(world, thread->story);
    float top = rest.y, line = 13 * ui->frame.text_size;
    rest.height = ENDLESS;
    tine_ui_paragraph(ui, &rest, story->summary, (tine_text_style){18, .color = theme->text_dim}, paint);
    tine_rect_cut_left(&rest, MARK);
    if (objective.step) {
        tine_rect_cut_top(&rest, 6);
        if (paint)
            tine_ui_symbol(ui, (tine_vec2){rest.x - MARK + 10, rest.y + line}, 16, TINE_SYMBOL_DIAMOND, theme->accent);
        tine_ui_paragraph(ui, &rest, tine_ui_objective_text(ui, &objective), (tine_text_style){.size = 21}, paint);
        for (int32_t i = 0; i < objective.hints; i++)
            tine_ui_paragraph(ui, &rest, objective.step->hints[i].text, (tine_text_style){17, .color = theme->accent},
                              paint);
    }
    for (int32_t i = story->step_count - 1; i >= 0; i--) {
        const tine_step *step = &story->steps[i];
        if (!tine_step_is_done(thread, step))
            continue;
        tine_rect_cut_top(&rest, 8);
        if (paint)
            tine_ui_check_mark(ui, (tine_vec2){rest.x - MARK + 10, rest.y + line}, 7, theme->good);
        tine_ui_paragraph(ui, &rest, step->objective, (tine_text_style){.size = 19}, paint);
        tine_ui_paragraph(ui, &rest, step->journal, (tine_text_style){17, .color = theme->text_dim}, paint);
    }
    return rest.y - top;
}

// Returns the kind of command that the player asked for, or 0.
static int32_t show_page(tine_ui *ui, const tine_world *world, const tine_thread *thread, tine_rect rect) {
    const tine_story *story = TINE_LOOK_UP(world, tine_story, thread->story);
    tine_objective objective = tine_objective_of(world, thread->story);
    bool tracked = TINE_STATE_OF(world, tine_chronicle)->tracked.id == thread->story.id;
    tine_ui_caption(ui, &rect, story->title, thread->told ? "Told" : tracked ? "Tracked" : NULL);
    tine_rect buttons = tine_rect_inset(tine_rect_cut_bottom(&rect, objective.step ? 62 : 0), TINE_UI_RING_ROOM, 7);
    // Measured as if it had a bar, which can only make it longer.
    float height = lay_out_page(ui, world, thread, tine_rect_inset(rect, TINE_UI_RING_ROOM + 9, 0), false);
    const char *id = tine_arena_print(&ui->texts, "page %s", tine_data_name(ui->frame.data, thread->story.id));
    lay_out_page(ui, world, thread, tine_ui_list_begin(ui, rect, id, height), true);
    tine_ui_list_end(ui);
    if (!objective.step)
        return 0;
    int32_t left = objective.step->hint_count - objective.hints;
    const char *ask = left == 0                                       ? "No more hints"
                      : objective.step->hints[objective.hints].solves ? "Show the solution"
                                                                      : "Give me a hint";
    bool track = tine_ui_button(ui, tine_rect_cell(buttons, 2, 1, 0, 16), &(tine_button){"Track", .disabled = tracked});
    bool hint =
        tine_ui_button(ui, tine_rect_cell(buttons, 2, 1, 1, 16), &(tine_button){ask, "hint", .disabled = !left});
    return track ? TINE_COMMAND_TRACK_STORY : hint ? TINE_COMMAND_ASK_HINT : 0;
}

tine_choice tine_screen_journal(tine_ui *ui, const tine_world *world, const char *action, tine_command *command) {
    static const tine_dialog dialog = {"Journal", 1060, 470, .back = "Close"};
    const tine_chronicle *chronicle = TINE_STATE_OF(world, tine_chronicle);
    tine_rect page = tine_dialog_begin(ui, &dialog), list = tine_rect_cut_left(&page, LIST_WIDTH);
    tine_rect_cut_left(&page, GUTTER);
    uint64_t memory = tine_ui_id(ui, "selected");
    int32_t selected = tine_ui_motion_of(ui, memory)->number - 1, told = 0, kind = 0;
    for (int32_t i = 0; i < chronicle->thread_count; i++) {
        told += chronicle->threads[i].told;
        if (selected < 0 && chronicle->threads[i].story.id == chronicle->tracked.id)
            selected = i;
    }
    selected = selected < 0 || selected >= chronicle->thread_count ? 0 : selected;
    tine_ui_caption(
        ui, &list, "Stories",
        tine_arena_print(&ui->texts, "%d of %d told", told, tine_data_count(ui->frame.data, &tine_story_type)));
    tine_rect rows = tine_ui_list_begin(ui, list, "stories", (float)chronicle->thread_count * (ROW + ROW_GAP));
    for (int32_t i = 0; i < chronicle->thread_count; i++) {
        const tine_thread *thread = &chronicle->threads[i];
        tine_rect row = tine_rect_cut_top(&rows, ROW);
        tine_rect_cut_top(&rows, ROW_GAP);
        tine_area area = {.id = tine_data_name(ui->frame.data, thread->story.id)};
        if (tine_ui_entry(ui, row, area, i, &selected).activated && !thread->told)
            kind = TINE_COMMAND_TRACK_STORY;
        show_row(ui, world, row, thread);
    }
    tine_ui_list_end(ui);
    tine_ui_motion_of(ui, memory)->number = selected + 1;
    int32_t asked = chronicle->thread_count ? show_page(ui, world, &chronicle->threads[selected], page) : 0;
    if (!chronicle->thread_count)
        tine_ui_label(ui, page, "Nothing is written here yet.", TINE_CENTER);
    if (tine_ui_menu_closed(ui, &dialog, action))
        return TINE_CHOSE_BACK;
    if (!kind && !asked)
        return TINE_CHOSE_NOTHING;
    *command = (tine_command){asked ? asked : kind, .subject = chronicle->threads[selected].story};
    return TINE_CHOSE_ACCEPT;
}
