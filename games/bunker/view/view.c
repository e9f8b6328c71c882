#include "view.h"

static const tine_field look_fields[] = {TINE_FIELD(look, model, .required = true, .help = "What is drawn.")};
const tine_type look_type = TINE_TYPE(look, TINE_DEFINITION, "looks", look_fields);

void view_draw(void *state, tine_frame *frame) {
    (void)state;
    const tine_world *world = frame->world;
    tine_vec3 hero = tine_frame_transform(frame, TINE_STATE_OF(world, run)->hero).position;
    frame->camera = tine_camera_look_at(tine_vec3_add(hero, (tine_vec3){0, 15, 9.4f}), hero);
    frame->environment =
        TINE_DEF(frame->data, tine_environment, tine_data_find(frame->data, &tine_environment_type, "bunker"));
    TINE_EACH (world, tine_room, room, entity) {
        tine_transform place = *TINE_GET(world, entity, tine_transform);
        tine_draw_level(frame->list, frame->data, layout_at(world, room->cell)->level, place);
        tine_draw_level_lights(frame->list, frame->data, layout_at(world, room->cell)->level, place);
    }
    TINE_EACH (world, shown, it, entity)
        tine_draw_model(frame->list, tine_data_model(frame->data, TINE_DEF(frame->data, look, it->look)->model),
                        tine_frame_transform(frame, entity));
}
