// A scene's picture: its camera, its level and its entities.
#include "tine/scene.h"

#include "tine/draw_figure.h"
#include "tine/game_kit.h"

static const float bob_rate = 2.2f;
static const tine_transform origin = {.rotation = {0, 0, 0, 1}, .scale = {1, 1, 1}};

static void draw_shadow(tine_frame *frame, tine_entity entity, tine_vec3 feet, float width) {
    const float above = 0.2f, below = 30;
    tine_contact ground;
    if (tine_cast_ray(frame->world, tine_vec3_add(feet, (tine_vec3){0, above, 0}),
                      tine_vec3_add(feet, (tine_vec3){0, -below, 0}), (tine_filter){.skip = {entity}}, &ground))
        tine_draw_decal(frame->list,
                        &(tine_decal){TINE_DECAL_DISC, ground.point, ground.normal, width, .color = {0, 0, 0, 0.45f}});
}

static void draw_entity(tine_frame *frame, tine_entity entity, const tine_appearance *look, double clock) {
    tine_transform place = tine_frame_transform(frame, entity);
    if (look->shadow > 0)
        draw_shadow(frame, entity, place.position, look->shadow);
    float phase = (float)(entity.index % 64); // so that neighbours are out of step
    place.position = tine_transform_point(&place, look->offset);
    place.position.y += look->bob * sinf(tine_turned_by(clock, bob_rate) + phase);
    place.rotation = tine_quat_mul(tine_quat_from_yaw(tine_turned_by(clock, look->spin)), place.rotation);
    place.scale = tine_vec3_scale(place.scale, look->scale);
    tine_instance instance = tine_instance_of(tine_data_model(frame->data, look->model), place);
    instance.tint = look->tint;
    instance.glow = look->glow;
    if (tine_same(entity, tine_the_player(frame->world))) // a roof or a tree never hides the player
        instance.silhouette = tine_color_fade(tine_ui_theme(frame->ui)->accent, 0.6f);
    if (TINE_GET(frame->world, entity, tine_animator))
        tine_draw_figure(frame->list, frame->world, entity, frame->blend, &instance);
    else
        tine_draw_instance(frame->list, &instance);
    tine_frame_emit(frame, look->effect, tine_effect_at(place.position), frame->world_seconds);
}

void tine_frame_entities(tine_frame *frame, double clock, tine_entity except) {
    static const tine_appearance plain = {.scale = 1, .tint = {1, 1, 1, 1}};
    TINE_EACH (frame->world, tine_transform, place, entity) {
        const tine_appearance *look = TINE_GET(frame->world, entity, tine_appearance);
        if (!look && TINE_GET(frame->world, entity, tine_animator))
            look = &plain;
        if (look && !look->hidden && !tine_same(entity, except))
            draw_entity(frame, entity, look, clock);
    }
}

// Where the rules last knew the player to look, for the camera of a bot or a replay.
static tine_vec3 gaze_of(const tine_world *world, tine_entity player) {
    const tine_first_person *person = TINE_GET(world, player, tine_first_person);
    const tine_steering *steering = TINE_GET(world, player, tine_steering);
    return person ? person->facing : steering ? steering->view : (tine_vec3){0};
}

// Returns the entity that the camera is inside, if any.
static tine_entity place_camera(tine_scene_view_state *it, tine_frame *frame, const tine_scene *scene) {
    tine_entity player = tine_the_player(frame->world);
    bool follows = frame->showing != TINE_SHOWING_TITLE && TINE_GET(frame->world, player, tine_transform);
    if (follows && scene->camera.id) {
        tine_vec3 aim = tine_now(frame->world) > 0 ? gaze_of(frame->world, player) : (tine_vec3){0};
        tine_frame_follow(frame, &it->camera, &(tine_following){scene->camera, player, .aim = aim});
        return it->camera.inside_hero ? player : (tine_entity){0};
    }
    if (follows && scene->top_down_camera.id) {
        tine_top_down_frame now = {frame->world, tine_frame_transform(frame, player).position,
                                   .viewport = frame->viewport, .seconds = frame->world_seconds};
        frame->camera = tine_top_down_camera_update(&it->top_down,
                                                    TINE_DEF(frame->data, tine_top_down, scene->top_down_camera), &now);
        frame->listener_ahead = tine_vec3_distance(frame->camera.position, now.hero) * 0.8f;
    } else {
        tine_vec3 arm = tine_quat_rotate(tine_quat_from_yaw(tine_turned_by(it->clock, scene->orbit)),
                                         tine_vec3_sub(scene->eye, scene->target));
        frame->camera = tine_camera_look_at(tine_vec3_add(scene->target, arm), scene->target);
        frame->listener_ahead = tine_vec3_length(arm) * 0.8f;
    }
    return (tine_entity){0};
}

void tine_scene_close(void *state, tine_frame *frame) {
    (void)frame;
    tine_scene_view_state *it = state;
    if (it->scenery)
        tine_scenery_destroy(it->scenery);
    it->scenery = NULL;
}

static void draw_level(tine_scene_view_state *it, tine_frame *frame, tine_ref level) {
    if (!it->scenery) {
        tine_draw_list *list = tine_draw_list_create();
        tine_draw_level(list, frame->data, level, origin);
        it->scenery = tine_scenery_create(frame->renderer, list);
        tine_draw_list_destroy(list);
    }
    tine_draw_scenery(frame->list, it->scenery);
    tine_draw_level_lights(frame->list, frame->data, level, origin);
}

void tine_scene_begin(void *state, tine_frame *frame) {
    tine_scene_view_state *it = state;
    tine_ref current = TINE_STATE_OF(frame->world, tine_current_scene)->scene;
    if (current.id != it->shown.id)
        tine_scene_close(it, frame);
    it->shown = current;
    it->camera = (tine_rig_camera){0};
    it->top_down = (tine_top_down_camera){0};
    if (current.id) // or the first tick would steer by the title's camera
        place_camera(it, frame, tine_scene_of(frame->world));
}

void tine_scene_draw(void *state, tine_frame *frame) {
    tine_scene_view_state *it = state;
    const tine_scene *scene = tine_scene_of(frame->world);
    TINE_ASSERT(scene, "a scene's view needs a scene: give the rules .start = tine_start_scene");
    if (TINE_STATE_OF(frame->world, tine_current_scene)->scene.id != it->shown.id)
        tine_scene_begin(it, frame);
    it->clock += frame->world_seconds;
    frame->listener_ahead = 0;
    frame->environment = TINE_DEF(frame->data, tine_environment, scene->environment);
    tine_frame_entities(frame, it->clock, place_camera(it, frame, scene));
    if (scene->level.id)
        draw_level(it, frame, scene->level);
    if (tine_world_lists(frame->world, &tine_lamp_type))
        tine_draw_lighting(frame->list, frame->world, (float)it->clock, (tine_entity){0});
    tine_audio_set_music(frame->audio, scene->music);
    tine_frame_loop(frame, &it->ambience, scene->ambience, NULL);
}
