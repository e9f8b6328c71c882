#include "view.h"

#include <tine/draw_figure.h>

static const tine_field look_fields[] = {TINE_FIELD(look, model, .help = "What is drawn, unless it is a figure.")};
const tine_type look_type = TINE_TYPE(look, TINE_DEFINITION, "looks", look_fields);

void view_begin(void *state, tine_frame *frame) {
    (void)frame;
    *(view *)state = (view){0};
}

void view_input(void *state, tine_frame *frame, int32_t player, tine_input *input) {
    (void)state;
    (void)player;
    tine_frame_aim(frame, input);
}

void view_draw(void *state, tine_frame *frame) {
    const tine_world *world = frame->world;
    tine_entity hero = the_hero(world), target = TINE_GET(world, hero, tine_lock_on)->target;
    const tine_steering *steering = TINE_GET(world, hero, tine_steering);
    const char *rig = steering->aiming ? "shoulder" : target.generation ? "lock_on" : "orbit";
    tine_frame_follow(
        frame, &((view *)state)->camera,
        &(tine_following){tine_data_find(frame->data, &tine_camera_rig_type, rig), hero, target, 1, steering->view});
    frame->environment =
        TINE_DEF(frame->data, tine_environment, tine_data_find(frame->data, &tine_environment_type, "dusk"));
    tine_draw_level(frame->list, frame->data, TINE_SETUP(world, setup)->level, tine_transform_at((tine_vec3){0}));
    TINE_EACH (world, shown, it, entity) {
        tine_instance instance = tine_instance_of(NULL, tine_frame_transform(frame, entity));
        const tine_model *model = tine_data_model(frame->data, TINE_DEF(frame->data, look, it->look)->model);
        const tine_nav_blocker *blocker = TINE_GET(world, entity, tine_nav_blocker);
        tine_draw_figure(frame->list, world, entity, frame->blend, &instance);
        if (model && !(blocker && blocker->open))
            tine_draw_model(frame->list, model, tine_frame_transform(frame, entity));
    }
}

void view_hud(void *state, tine_frame *frame) {
    tine_frame_prompt(frame, the_hero(frame->world), "interact");
    tine_frame_inventory(frame, &((view *)state)->bag_open, the_hero(frame->world), "inventory");
}
