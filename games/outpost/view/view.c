// The island and all that stands on it, from behind the craft or through the hero's eyes.
#include "view.h"

#include <tine/draw_structure.h>

typedef struct look {
    tine_model_ref model;
    tine_ref level;
} look;

static const tine_field look_fields[] = {
    TINE_FIELD(look, model, .help = "What is drawn."),
    TINE_FIELD(look, level, .type = &tine_level_type, .help = "Or a level, without its hidden colliders."),
};
const tine_type look_type = TINE_TYPE(look, TINE_DEFINITION, "looks", look_fields);

void view_open(void *state, tine_frame *frame) {
    view *it = state;
    const tine_data *data = frame->data;
    it->landscape = tine_landscape_create(data, ((const setup *)tine_data_setup(data))->terrain,
                                          tine_settings_quality(frame->settings));
    tine_buffer pieces = {0};
    for (int32_t i = 0; i < tine_data_count(data, &site_type); i++) {
        tine_site building = site_structure(data, TINE_DEF(data, site, tine_data_at(data, &site_type, i)));
        if (building.structure)
            tine_structure_pieces(&building, &pieces);
    }
    tine_draw_list *list = tine_draw_list_create();
    tine_draw_pieces(list, data, &pieces);
    it->structures = tine_scenery_create(frame->renderer, list);
    tine_draw_list_destroy(list);
    tine_buffer_free(&pieces);
}

void view_close(void *state, tine_frame *frame) {
    (void)frame;
    view *it = state;
    tine_scenery_destroy(it->structures);
    tine_landscape_destroy(it->landscape);
}

void view_begin(void *state, tine_frame *frame) {
    (void)frame;
    view *it = state;
    it->camera = (tine_chase_camera){0};
    it->menu = TINE_MENU_NONE;
}

void view_input(void *state, tine_frame *frame, int32_t player, tine_input *input) {
    (void)state;
    if (!is_aboard(frame->world)) {
        tine_frame_aim(frame, input);
        return;
    }
    const tine_controls *controls = frame->controls;
    input->move = tine_controls_direction(controls, player,
                                          (tine_directions){"slide_left", "slide_right", "fly_back", "fly_forward"});
    input->look = (tine_vec2){
        tine_action_value(controls, player, "turn_right") - tine_action_value(controls, player, "turn_left"),
        tine_action_value(controls, player, "climb") - tine_action_value(controls, player, "sink")};
    tine_camera camera = tine_frame_camera(frame);
    tine_ray pointer = tine_camera_ray(&camera, frame->viewport, tine_controls_pointer(controls).position);
    input->aim_origin = pointer.origin;
    input->aim_direction = pointer.direction;
}

void view_react(void *state, tine_frame *frame) {
    tine_ui_story_toasts(frame->ui, frame->world);
    TINE_EACH_EVENT (frame->world, tine_interact_event, use) {
        const prop *thing = TINE_GET(frame->world, use->thing, prop);
        if (thing && thing->bench && frame->in_control)
            ((view *)state)->menu = TINE_MENU_WORKBENCH;
    }
}

void view_draw(void *state, tine_frame *frame) {
    view *it = state;
    const tine_data *data = frame->data;
    tine_frame_ride(frame, &it->camera,
                    &(tine_riding){TINE_STATE_OF(frame->world, expedition)->hero,
                                   tine_data_find(data, &tine_camera_rig_type, "eyes"),
                                   tine_data_find(data, &tine_chase_type, "main")});
    frame->environment = TINE_DEF(data, tine_environment, tine_data_find(data, &tine_environment_type, "day"));
    tine_camera camera = tine_frame_camera(frame);
    tine_draw_landscape(frame->list, it->landscape, (tine_vec3){0}, &camera, frame->viewport.x / frame->viewport.y);
    tine_draw_scenery(frame->list, it->structures);
    tine_draw_lighting(frame->list, frame->world, 0, (tine_entity){0});
    TINE_EACH (frame->world, shown, thing, entity) {
        const look *its = TINE_DEF(data, look, thing->look);
        if (its->level.id)
            tine_draw_level(frame->list, data, its->level, tine_frame_transform(frame, entity));
        else
            tine_draw_model(frame->list, tine_data_model(data, its->model), tine_frame_transform(frame, entity));
    }
}

void view_hud(void *state, tine_frame *frame) {
    tine_ui_objective(frame->ui, frame->world, (tine_rect){20, 20, 360, 400});
    tine_frame_prompt(frame, TINE_STATE_OF(frame->world, expedition)->hero, "use");
    float bounds = TINE_SETUP(frame->world, setup)->bounds;
    tine_frame_story_menus(
        frame, &((view *)state)->menu,
        &(tine_story_menus){"journal", "map", .map = {.low = {-bounds, -bounds}, .high = {bounds, bounds}}});
}
