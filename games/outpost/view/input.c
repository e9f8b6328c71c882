// The input record: the gaze on foot, and aboard the stick, the pedals, the collective and the cannon's sight.
#include "view.h"

static const float stick_rest = 0.44f, stick_rate = 10, least_motion = 3;

// The sight follows whichever moved last: the pointer, or the look actions, which push it from the middle.
void move_sight(view *it) {
    const tine_frame *frame = it->frame;
    tine_vec2 pointer = tine_controls_pointer(frame->controls).position;
    tine_vec2 stick = tine_controls_direction(frame->controls, 0,
                                              (tine_directions){"look_left", "look_right", "look_down", "look_up"});
    if (hypotf(pointer.x - it->pointer.x, pointer.y - it->pointer.y) > least_motion) {
        it->pointer = pointer;
        it->by_stick = false;
    }
    if (stick.x != 0 || stick.y != 0 || on_foot(it) || tine_frame_on_pad(frame))
        it->by_stick = true;
    float up = frame->settings->invert_look ? -stick.y : stick.y, reach = it->style.stick_reach * frame->viewport.y;
    it->stick = (tine_vec2){tine_damp(it->stick.x, stick.x, stick_rate, frame->seconds),
                            tine_damp(it->stick.y, up, stick_rate, frame->seconds)};
    it->sight = it->by_stick ? (tine_vec2){frame->viewport.x / 2 + reach * it->stick.x,
                                           frame->viewport.y * stick_rest - reach * it->stick.y}
                             : pointer;
}

static float axis_of(const tine_controls *controls, int32_t player, const char *less, const char *more) {
    return tine_action_value(controls, player, more) - tine_action_value(controls, player, less);
}

void view_input(void *state, tine_frame *frame, int32_t player, tine_input *input) {
    const view *it = state;
    if (!is_aboard(frame->world)) {
        tine_frame_aim(frame, input);
        return;
    }
    const tine_controls *controls = frame->controls;
    input->move = tine_controls_direction(controls, player,
                                          (tine_directions){"slide_left", "slide_right", "fly_back", "fly_forward"});
    input->look =
        (tine_vec2){axis_of(controls, player, "turn_left", "turn_right"), axis_of(controls, player, "sink", "climb")};
    tine_camera camera = tine_frame_camera(frame);
    tine_ray sight = tine_camera_ray(&camera, frame->viewport, it->sight);
    input->aim_origin = sight.origin;
    input->aim_direction = sight.direction;
}
