#include "tine/game_kit.h"

#include "tine/first_person.h"

void tine_frame_follow(tine_frame *frame, tine_rig_camera *camera, const tine_following *following) {
    TINE_ASSERT(following->rig.id, "tine_following.rig is null");
    tine_controls_mode mode = tine_controls_get_mode(frame->controls);
    mode.captured = frame->in_control && !tine_ui_has_keys(frame->ui);
    tine_controls_set_mode(frame->controls, mode);
    if (!TINE_GET(frame->world, following->hero, tine_transform))
        return;
    tine_transform hero = tine_frame_transform(frame, following->hero);
    // The world's seconds, since those are what the drawn hero moves by; they also hold the camera in a pause.
    tine_rig_frame now = {
        .world = frame->world,
        .hero = following->hero,
        .feet = hero.position,
        .facing = tine_vec3_length(following->aim) > 0 ? following->aim : tine_forward_of(hero.rotation),
        .guided = !frame->in_control,
        .look = mode.captured ? tine_controls_look(frame->controls, 0) : (tine_vec2){0},
        .has_target = TINE_GET(frame->world, following->target, tine_transform) != NULL,
        .viewport = frame->viewport,
        .widening = frame->settings->field_of_view,
        .seconds = frame->world_seconds,
    };
    const tine_first_person *person = TINE_GET(frame->world, following->hero, tine_first_person);
    if (person)
        now.head = tine_head_offset(person, frame->blend, frame->settings->head_bob);
    if (now.has_target) {
        now.target = tine_frame_transform(frame, following->target).position;
        now.target.y += following->target_height;
    }
    frame->camera = tine_rig_camera_update(camera, TINE_DEF(frame->data, tine_camera_rig, following->rig), &now);
}

void tine_frame_aim(const tine_frame *frame, tine_input *input) {
    input->aim_origin = frame->camera.position;
    input->aim_direction = tine_camera_forward(&frame->camera);
}
