#include "tine/game_kit.h"

#include "tine/first_person.h"
#include "tine/vehicle.h"

void tine_frame_ride(tine_frame *frame, tine_chase_camera *camera, const tine_riding *riding) {
    TINE_ASSERT(riding->on_foot.id && riding->chase.id, "tine_riding needs `on_foot` and `chase`");
    const tine_world *world = frame->world;
    tine_entity vehicle = tine_vehicle_of(world, riding->hero);
    const tine_body *craft = TINE_GET(world, vehicle, tine_body);
    tine_entity followed = craft ? vehicle : riding->hero;
    tine_controls_mode mode = tine_controls_get_mode(frame->controls);
    mode.captured = !craft && frame->in_control && !tine_ui_has_keys(frame->ui);
    tine_controls_set_mode(frame->controls, mode);
    if (!TINE_GET(world, followed, tine_transform))
        return;
    tine_transform place = tine_frame_transform(frame, followed);
    const tine_first_person *person = craft ? NULL : TINE_GET(world, followed, tine_first_person);
    tine_chase_frame now = {
        .rig = {.world = world,
                .hero = followed,
                .feet = place.position,
                .facing = person ? person->facing : tine_forward_of(place.rotation),
                .guided = !frame->in_control,
                .look = mode.captured ? tine_controls_look(frame->controls, 0) : (tine_vec2){0},
                .viewport = frame->viewport,
                .widening = frame->settings->field_of_view,
                .seconds = frame->world_seconds,
                .head = person ? tine_head_offset(person, frame->blend, frame->settings->head_bob) : (tine_vec3){0}},
        .on_foot = craft ? NULL : TINE_DEF(frame->data, tine_camera_rig, riding->on_foot),
        .rotation = place.rotation,
        .velocity = craft ? craft->velocity : (tine_vec3){0},
    };
    frame->camera =
        tine_chase_camera_update(camera, frame->data, TINE_DEF(frame->data, tine_chase, riding->chase), &now);
}
