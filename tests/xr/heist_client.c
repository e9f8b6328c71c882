// Heist, for a script to play through a real runtime. After each frame it prints what a player could see as a line of
// JSON, and waits for a line "TICKS X Z SCENE": how long the next frame lasts, a place that the script wants the way
// to, and whether this frame's scene is worth a software renderer's time. All input still comes through OpenXR.
#include <stdio.h>
#include <stdlib.h>

#include <tine/query.h>

#include "heist.h"
#include "rules/rules.h"
#include "support/stepped/stepped_clock.h"

enum { MOST_KNOCKS = 8 };

static tine_vec3 goal;
static tine_fragile_event knocks[MOST_KNOCKS];
static int32_t knock_count;

static void print_vector(const char *name, tine_vec3 v) {
    printf("\"%s\": [%f, %f, %f], ", name, (double)v.x, (double)v.y, (double)v.z);
}

static void print_menu(const tine_ui *ui) {
    int32_t count = 0;
    const tine_ui_element *elements = tine_ui_elements(ui, &count);
    printf("\"menu\": [");
    for (int32_t i = 0; i < count; i++) {
        tine_vec2 middle = tine_rect_center(elements[i].rect);
        printf("%s[\"", i ? ", " : "");
        for (const char *letter = elements[i].text; *letter; letter++)
            putchar(*letter < ' ' || *letter == '"' || *letter == '\\' ? ' ' : *letter);
        printf("\", %f, %f]", (double)middle.x, (double)middle.y);
    }
    printf("], ");
}

static void print_things(const tine_world *world) {
    const char *comma = "";
    printf("\"artefacts\": [");
    TINE_EACH (world, artefact, piece, entity) {
        printf("%s{", comma);
        print_vector("at", tine_body_center(world, entity));
        printf("\"walk\": %f, ", (double)way_length(world, hero_position(world), tine_body_center(world, entity)));
        printf("\"id\": %u, \"value\": %d, \"banked\": %d}", entity.index, worth_of(world, entity), piece->banked);
        comma = ", ";
    }
    printf("], \"knocks\": [");
    for (int32_t i = 0; i < knock_count; i++) {
        printf("%s{", i ? ", " : "");
        print_vector("at", knocks[i].point);
        printf("\"id\": %u, \"value\": %f}", knocks[i].entity.index, (double)knocks[i].value);
    }
    printf("], ");
    knock_count = 0;
}

// The first scenery straight ahead of the eyes, or the eyes themselves.
static tine_vec3 wall_ahead(const tine_frame *frame) {
    tine_pose head = tine_pose_within(frame->play_space, frame->tracking.head);
    tine_contact hit;
    tine_vec3 far = tine_pose_within(head, (tine_pose){.position = {0, 0, CHAMBER_SIZE}}).position;
    tine_filter scenery = {.skip_layers = ~TINE_LAYER_BIT(TINE_LAYER_SCENERY)};
    return tine_cast_ray(frame->world, head.position, far, scenery, &hit) ? hit.point : head.position;
}

static void print_frame(const tine_frame *frame) {
    const tine_world *world = frame->world;
    const raid *it = TINE_STATE_OF(world, raid);
    const tine_hand_state *hand = tine_hand_of(TINE_GET(world, it->hero, tine_hands), TINE_RIGHT_HAND);
    printf("{");
    print_menu(frame->ui);
    print_things(world);
    print_vector("origin", frame->play_space.position);
    print_vector("hero", hero_position(world));
    print_vector("waypoint", waypoint(world, hero_position(world), goal));
    print_vector("hall", tine_cell_center(world, hall_cell(world)));
    print_vector("zone", it->zone);
    print_vector("wall", wall_ahead(frame));
    TINE_EACH (world, gate, ring, entity)
        print_vector("gate", TINE_GET(world, entity, tine_transform)->position);
    printf("\"yaw\": %f, \"gaze\": %f, \"tracked\": %d, \"playing\": %d, \"phase\": %d, \"haul\": %d, ",
           (double)tine_yaw_of(frame->play_space.rotation), (double)tine_yaw_of(tine_vr_head(world, it->hero).rotation),
           frame->tracking.hand_tracked[TINE_RIGHT_HAND], frame->in_control, it->phase, it->haul);
    printf("\"held\": %d, \"offer\": %d}\n", hand->held.generation ? (int)hand->held.index : -1,
           hand->offer.generation ? (int)hand->offer.index : -1);
    fflush(stdout);
}

static void react(void *state, tine_frame *frame) {
    heist_game.view.react(state, frame);
    TINE_EACH_EVENT (frame->world, tine_shift_event, shift)
        goal = tine_vec3_add(goal, shift->offset);
    TINE_EACH_EVENT (frame->world, tine_fragile_event, knock)
        if (knock_count < MOST_KNOCKS)
            knocks[knock_count++] = *knock;
}

// Once the script has hung up, frames run on by themselves.
static void draw(void *state, tine_frame *frame) {
    heist_game.view.draw(state, frame);
    char line[128] = "15 0 0 0", *rest = NULL;
    if (!feof(stdin)) {
        print_frame(frame);
        if (!fgets(line, sizeof line, stdin))
            return;
    }
    step_clock((int32_t)strtol(line, &rest, 10));
    goal.x = strtof(rest, &rest);
    goal.z = strtof(rest, &rest);
    if (!strtol(rest, NULL, 10))
        tine_draw_list_clear(frame->list);
}

int main(int argc, char **argv) {
    tine_game game = heist_game;
    game.view.react = react;
    game.view.draw = draw;
    return tine_main(&game, argc, argv);
}
