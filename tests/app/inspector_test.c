// The inspector in a real window, over a game that has no physics and captures the mouse.
#include "tine/inspector.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/desk.h"
#include "support/seat.h"
#include "tine/flourish.h"
#include "tine/replay.h"
#include "tine/save.h"

typedef struct crate {
    float load, limit;
    int32_t slot, mood;
} crate;

static bool check_crate(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)data;
    const crate *it = value;
    return it->load <= it->limit || tine_complain(complaint, "load", -1, "the load is over the limit");
}

static const tine_field crate_fields[] = {
    TINE_FIELD(crate, load, .max = 100, .unit = "kg"), TINE_FIELD(crate, limit, .initial = "50", .max = 100),
    TINE_FIELD(crate, slot, .runtime = true), TINE_FIELD(crate, mood, .choices = TINE_CHOICES("calm", "cross"))};
static const tine_type crate_type = TINE_TYPE(crate, TINE_COMPONENT, "crate", crate_fields, .check = check_crate);

static void start(tine_world *world) {
    for (int32_t i = 0; i < 2; i++) {
        tine_entity entity = tine_spawn_prefab(world, tine_data_find(tine_world_data(world), &tine_prefab_type, "box"));
        TINE_ADD(world, entity, tine_transform)->position.x = (float)i - 1.2f;
    }
}

static void weigh_crates(tine_world *world) {
    TINE_EACH (world, crate, it, entity) {
        TINE_ASSERT(it->slot < 4, "there is no such slot");
        tine_standing *standing = TINE_STATE_OF(world, tine_standing);
        standing->score += (int64_t)it->load;
        standing->outcome = it->mood ? TINE_WON : standing->outcome;
    }
}

static tine_model *post;
static int32_t openings, clicks_and_keys;

static void open_view(void *state, tine_frame *frame) {
    (void)state, (void)frame;
    openings++;
}

static void draw(void *state, tine_frame *frame) {
    (void)state;
    tine_controls_set_mode(frame->controls, (tine_controls_mode){.captured = frame->in_control});
    clicks_and_keys +=
        tine_control_pressed(frame->controls, TINE_MOUSE_LEFT) + tine_control_pressed(frame->controls, TINE_KEY_2);
    TINE_EACH (frame->world, tine_transform, place, entity)
        tine_draw_model(frame->list, post, *place);
}

static const tine_rules rules = {
    .name = "inspected", .types = TINE_TYPES(&crate_type), .start = start, .systems = TINE_SYSTEMS(weigh_crates)};
static tine_game game = {.title = "Inspected", .rules = &rules, .view = {.open = open_view, .draw = draw}};
static const tine_frame *frame;

static const crate *crates(void) {
    return tine_rows_of(frame->world, &crate_type).items;
}

static bool canvas_shows(const tine_ui *ui, const char *part) {
    int32_t count = 0;
    const tine_ui_element *elements = tine_ui_elements(ui, &count);
    for (int32_t i = 0; i < count; i++)
        if (elements[i].text_size > 0 && strstr(elements[i].text, part))
            return true;
    return false;
}

static bool shows(const char *part) {
    return canvas_shows(tine_inspector_canvas(frame), part);
}

// The game's controls hear nothing of the mouse, so the seat cannot wait on them.
static void mouse(const char *command) {
    shell("xdotool %s", command);
    seat_step(3);
}

static void point(tine_vec2 pixel) {
    mouse(tine_say("mousemove %.0f %.0f", (double)pixel.x, (double)pixel.y).text);
}

static void point_on(const char *widget) {
    const tine_ui *ui = tine_inspector_canvas(frame);
    SEAT_UNTIL(find_element(ui, widget, false));
    tine_vec2 middle = tine_rect_center(find_element(ui, widget, false)->rect);
    point((tine_vec2){middle.x * tine_ui_scale(ui), middle.y * tine_ui_scale(ui)});
}

static void click_on(const char *widget) {
    point_on(widget);
    mouse("click 1");
}

static void type_into(const char *widget, const char *text) {
    click_on(widget);
    shell("xdotool type %s", text);
    seat_key("Return");
}

static const char *contents_of(const char *name) {
    static tine_buffer text;
    require(tine_file_read(test_path(name), 1 << 16, &text, NULL));
    return (const char *)text.bytes;
}

static int begin(void **state) {
    (void)state;
    tine_mesh_builder builder = {0};
    tine_mesh_box(&builder, (tine_bounds){{-0.3f, 0, -0.3f}, {0.3f, 3, 0.3f}}, TINE_WHITE);
    post = tine_mesh_finish(&builder);
    game.folder = test_path(".");
    setenv("XDG_DATA_HOME", test_path("home"), 1);
    test_write("data/things.yaml", "prefabs:\n  box:\n    crate: {load: 5} # kg\n");
    frame = seat_start(&game, TINE_CHOICES("inspected", "--size", "640x360", "--record", test_path("played.replay")));
    seat_key("Return");
    SEAT_UNTIL(frame->in_control && tine_now(frame->world) > 0);
    assert_null(tine_inspector_canvas(frame));
    seat_key("F1");
    SEAT_UNTIL(tine_inspector_canvas(frame));
    seat_step(2);
    return 0;
}

TEST(a_click_on_a_model_far_from_its_origin_picks_its_entity) {
    tine_camera camera = tine_frame_camera(frame);
    tine_vec2 top;
    require(tine_camera_project(&camera, frame->viewport, (tine_vec3){-0.2f, 2.7f, 0}, &top));
    point(top);
    mouse("click 1");
    SEAT_UNTIL(shows("limit"));
    assert_true(shows("box  #1"));
}

TEST(edits_pass_the_range_the_check_and_a_trial) {
    type_into("crate.load", "120");
    SEAT_UNTIL(shows("must be from 0 to 100 kg"));
    type_into("crate.load", "60");
    SEAT_UNTIL(shows("the load is over the limit"));
    type_into("crate.slot", "9");
    SEAT_UNTIL(shows("there is no such slot"));
    assert_true(crates()[1].load == 5 && crates()[1].slot == 0);
    type_into("crate.load", "20");
    SEAT_UNTIL(crates()[1].load == 20);
    assert_true(crates()[0].load == 5);
    assert_int_equal(clicks_and_keys, 0);
    seat_key("2");
    SEAT_UNTIL(clicks_and_keys == 1);
}

TEST(a_slider_tunes_a_prefab_and_saving_reloads_nothing) {
    click_on("Prefab");
    point_on("prefabs.box.crate.limit");
    mouse("mousedown 1");
    mouse("mousemove_relative 10 0");
    mouse("mousemove_relative 60 0");
    mouse("mouseup 1");
    SEAT_UNTIL(crates()[0].limit == 100);
    assert_false(tine_file_exists(test_path("played.replay.before-edit-3"))); // one for the edit, and one for the drag
    type_into("prefabs.box.crate.load", "7.5");
    SEAT_UNTIL(crates()[0].load == 7.5f);

    int32_t before = openings;
    test_write("data/more.yaml", "prefabs:\n  tin: {}\n");
    SEAT_UNTIL(openings > before);
    assert_true(crates()[0].load == 7.5f && crates()[0].limit == 100);

    before = openings;
    click_on("Save");
    SEAT_UNTIL(shows("Saved 2 values"));
    seat_step(10);
    assert_int_equal(openings, before);
    assert_string_equal(contents_of("data/things.yaml"), "prefabs:\n  box:\n    crate: {load: 7.5, limit: 100} # kg\n");

    type_into("prefabs.box.crate.load", "9");
    SEAT_UNTIL(crates()[0].load == 9);
    click_on("Revert");
    SEAT_UNTIL(crates()[0].load == 7.5f);
}

TEST(the_profile_names_a_static_system) {
    click_on("Profile");
    SEAT_UNTIL(shows("weigh_crates"));
}

TEST(an_edited_game_has_its_score_apart_and_its_replay_plays) {
    click_on("World");
    click_on("crate.mood");
    mouse("type cr");
    SEAT_UNTIL(!find_element(tine_inspector_canvas(frame), "calm", false));
    click_on("cross");
    SEAT_UNTIL(TINE_STATE_OF(frame->world, tine_standing)->outcome == TINE_WON);
    seat_key("F1");
    SEAT_UNTIL(!tine_inspector_canvas(frame));
    kill(getpid(), SIGTERM);
    assert_int_equal(seat_finish(), 0);

    tine_scores scores;
    require(tine_record_read(&tine_scores_type, &scores, NULL, test_path("home/tine/inspected/altered-scores"), NULL));
    assert_false(tine_file_exists(test_path("home/tine/inspected/scores")));
    tine_data *data = tine_game_data(&game, NULL, NULL, NULL);
    tine_replay *replay =
        tine_replay_read(&(tine_world_def){.rules = &rules, .data = data}, test_path("played.replay"), NULL);
    require(replay);
    tine_world *world = tine_world_fork(tine_replay_start(replay));
    while (tine_now(world) < tine_replay_end(replay))
        require(tine_replay_play(replay, world, NULL, NULL));
    assert_int_equal(TINE_STATE_OF(world, tine_standing)->score, scores.entries[0].points);
    tine_world_destroy(world);
    tine_replay_destroy(replay);
    tine_data_destroy(data);
    tine_free(post);
}

int main(int count, char **arguments) {
    need_display(count, arguments);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_on_a_model_far_from_its_origin_picks_its_entity),
        cmocka_unit_test(edits_pass_the_range_the_check_and_a_trial),
        cmocka_unit_test(a_slider_tunes_a_prefab_and_saving_reloads_nothing),
        cmocka_unit_test(the_profile_names_a_static_system),
        cmocka_unit_test(an_edited_game_has_its_score_apart_and_its_replay_plays),
    };
    return cmocka_run_group_tests(tests, begin, NULL);
}
