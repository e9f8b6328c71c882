// A game for a headset: touch ten bubbles. Start it with --vr; on a flat screen the mouse is the right hand.
#include <stdio.h>

#include <tine/game.h>

typedef struct bubble {
    tine_vec3 position;
} bubble;

typedef struct pop {
    tine_hand hand;
} pop;

static const float radius = 0.08f, arm = 0.5f;

static const tine_field bubble_fields[] = {
    TINE_FIELD(bubble, position, .initial = "[0, 1.4, 0.5]", .unit = "m", .help = "Where it floats.")};
static const tine_type bubble_type = TINE_TYPE(bubble, TINE_STATE, "bubble", bubble_fields);
static const tine_field pop_fields[] = {
    TINE_FIELD(pop, hand, .choices = TINE_CHOICES("left", "right"), .help = "That did it.")};
static const tine_type pop_type = TINE_TYPE(pop, TINE_EVENT, "pop", pop_fields);

// The play space lies at the world's origin, so the record's poses are places in the world.
static void pop_bubble(tine_world *world) {
    const tine_input *input = tine_world_input(world, 0);
    tine_vec3 *at = &TINE_STATE_OF(world, bubble)->position;
    bool left = tine_vec3_distance(input->left_hand.position, *at) < radius;
    if (!left && tine_vec3_distance(input->right_hand.position, *at) >= radius)
        return;
    TINE_EMIT(world, pop, left ? TINE_LEFT_HAND : TINE_RIGHT_HAND);
    at->x = tine_random_between(tine_world_random(world), -0.4f, 0.4f);
    at->y = tine_random_between(tine_world_random(world), 1.2f, 1.8f);
    tine_standing *standing = TINE_STATE_OF(world, tine_standing);
    standing->outcome = ++standing->score < 10 ? TINE_RUNNING : TINE_WON;
}

static tine_pose hand_of(const tine_frame *frame, tine_hand hand) {
    if (frame->tracking.active)
        return frame->tracking.hands[hand];
    if (hand == TINE_LEFT_HAND)
        return (tine_pose){{0.3f, 1.15f, 0}, {0, 0, 0, 1}};
    tine_camera camera = tine_frame_camera(frame);
    tine_ray ray = tine_camera_ray(&camera, frame->viewport, tine_controls_pointer(frame->controls).position);
    return (tine_pose){
        tine_vec3_add(ray.origin, tine_vec3_scale(ray.direction, (arm - ray.origin.z) / ray.direction.z)),
        {0, 0, 0, 1}};
}

static void input(void *state, tine_frame *frame, int32_t player, tine_input *record) {
    (void)state, (void)player;
    if (!frame->tracking.active)
        record->right_hand = hand_of(frame, TINE_RIGHT_HAND);
}

static void react(void *state, tine_frame *frame) {
    (void)state;
    TINE_EACH_EVENT (frame->world, pop, popped)
        tine_frame_buzz(frame, popped->hand, 0.6f, 0.05f);
}

static void draw_ball(tine_frame *frame, tine_vec3 at, float size, uint32_t color) {
    tine_draw_sprite(frame->list, &(tine_sprite){TINE_SPRITE_BALL, at, size, .color = tine_rgb(color)});
}

static void draw(void *state, tine_frame *frame) {
    (void)state;
    frame->camera = tine_camera_look_at((tine_vec3){0, 1.5f, -1}, (tine_vec3){0, 1.4f, arm});
    tine_draw_disc(frame->list, (tine_vec3){0, 0, 0}, 4, tine_rgb(0x4f7a48));
    draw_ball(frame, TINE_STATE_OF(frame->world, bubble)->position, 2 * radius, 0xff8ad0);
    for (tine_hand hand = TINE_LEFT_HAND; hand <= TINE_RIGHT_HAND; hand++)
        draw_ball(frame, hand_of(frame, hand).position, 0.05f, 0xffffff);

    tine_pose above_wrist = {{0, 0.07f, 0}, tine_quat_from_yaw(TINE_PI)};
    tine_ui *card = tine_frame_panel(
        frame, &(tine_panel){tine_pose_within(hand_of(frame, TINE_LEFT_HAND), above_wrist), .size = {0.16f, 0.06f}});
    char text[32];
    snprintf(text, sizeof text, "%d of 10", (int)TINE_STATE_OF(frame->world, tine_standing)->score);
    tine_ui_panel(card, tine_rect_inset(tine_ui_screen(card), 8, 8));
    tine_paint_text(card, tine_ui_screen(card), text, &(tine_text_style){48, .anchor = TINE_CENTER});
}

int main(int argc, char **argv) {
    const tine_rules rules = {
        .name = "bubbles", .types = TINE_TYPES(&bubble_type, &pop_type), .systems = TINE_SYSTEMS(pop_bubble)};
    const tine_game game = {
        .title = "Bubbles", .rules = &rules, .view = {.headset = true, .input = input, .react = react, .draw = draw}};
    return tine_main(&game, argc, argv);
}
