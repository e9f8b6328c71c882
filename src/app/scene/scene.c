// Scenes as the rules see them.
#include "tine/scene.h"

#include <stdio.h>

static bool is_player(const tine_data *data, tine_ref prefab) {
    return prefab.id && tine_prefab_part(TINE_DEF(data, tine_prefab, prefab), &tine_player_type);
}

static tine_ref find_player(const tine_scene *scene, const tine_data *data, const tine_model *level) {
    for (int32_t i = 0; i < scene->prefab_count; i++)
        if (is_player(data, scene->prefabs[i]))
            return scene->prefabs[i];
    for (int32_t node = 0; level && node < (int32_t)level->nodes.count; node++) {
        const char *name = tine_model_property(level, node, "prefab");
        if (name && is_player(data, tine_data_find(data, &tine_prefab_type, name)))
            return tine_data_find(data, &tine_prefab_type, name);
    }
    return (tine_ref){0};
}

static bool check_scene(const void *value, const tine_data *data, tine_complaint *complaint) {
    const tine_scene *scene = value;
    if (scene->camera.id && scene->top_down_camera.id)
        return tine_complain(complaint, "top_down_camera", -1, "a scene has this or a 'camera', not both");
    if (tine_vec3_distance(scene->eye, scene->target) == 0)
        return tine_complain(complaint, "eye", -1, "'eye' must be apart from 'target'");
    const tine_level *level = TINE_DEF(data, tine_level, scene->level);
    const tine_model *model = level ? tine_data_model(data, level->model) : NULL;
    if ((!scene->camera.id && !scene->top_down_camera.id) || (level && !model))
        return true;
    const char *field = scene->camera.id ? "camera" : "top_down_camera";
    tine_ref player = find_player(scene, data, model);
    if (!player.id)
        return tine_complain(complaint, field, -1,
                             "nobody to follow: no prefab in the scene or its level has a 'player'. Was the level "
                             "exported with Include > Custom Properties?");
    const tine_prefab *parts = TINE_DEF(data, tine_prefab, player);
    if (!tine_prefab_part(parts, &tine_steering_type) && !tine_prefab_part(parts, &tine_first_person_type))
        return tine_complain(complaint, field, -1,
                             "the player's prefab needs a 'steering' or a 'first_person' to move");
    return tine_check_prefab(data, player, TINE_TYPES(&tine_transform_type, &tine_mover_type), field, complaint);
}

static const tine_field scene_fields[] = {
    TINE_FIELD(tine_scene, level, .type = &tine_level_type, .help = "Its scenery, colliders and prefabs."),
    TINE_FIELD(tine_scene, navmesh, .type = &tine_nav_level_type, .help = "For bots and nav agents."),
    TINE_LIST(tine_scene, prefabs, prefab_count, .type = &tine_prefab_type,
              .help = "Spawned beside the level's, each where its transform says."),
    TINE_FIELD(tine_scene, camera, .type = &tine_camera_rig_type, .help = "Follows the player; the mouse turns it."),
    TINE_FIELD(tine_scene, top_down_camera, .type = &tine_top_down_type, .help = "Follows the player from above."),
    TINE_FIELD(tine_scene, eye, .initial = "[0, 2, 5]", .unit = "m",
               .help = "Where the camera stands behind the title, and when it follows nobody."),
    TINE_FIELD(tine_scene, target, .initial = "[0, 1, 0]", .unit = "m", .help = "What it then looks at."),
    TINE_FIELD(tine_scene, orbit, .min = -360, .max = 360, .unit = "deg/s", .help = "How fast it goes round that."),
    TINE_FIELD(tine_scene, environment, .type = &tine_environment_type, .help = "Light and sky; none for a fair day."),
    TINE_FIELD(tine_scene, music, .type = &tine_cue_type, .help = "Plays all the while."),
    TINE_FIELD(tine_scene, ambience, .type = &tine_cue_type, .help = "A looping sound."),
    TINE_FIELD(tine_scene, hint, .help = "What to do: shown at the start, and under How to Play."),
};
const tine_type tine_scene_type = TINE_TYPE(tine_scene, TINE_DEFINITION, "scenes", scene_fields, .check = check_scene,
                                            .help = "A level with its camera, light and music.");

static const tine_field appearance_fields[] = {
    TINE_FIELD(tine_appearance, model, .help = "Not needed beside an animator."),
    TINE_FIELD(tine_appearance, offset, .unit = "m", .help = "From the entity, along its own axes."),
    TINE_FIELD(tine_appearance, scale, .initial = "1", .min = 0.001, .max = 1000, .help = "Of the picture alone."),
    TINE_FIELD(tine_appearance, tint, .initial = "#ffffff", .help = "Multiplies its colours."),
    TINE_FIELD(tine_appearance, glow, .max = 100, .help = "It emits its own colours, this many times over."),
    TINE_FIELD(tine_appearance, spin, .min = -3600, .max = 3600, .unit = "deg/s", .help = "About the vertical."),
    TINE_FIELD(tine_appearance, bob, .max = 100, .unit = "m", .help = "How far it floats up and down."),
    TINE_FIELD(tine_appearance, shadow, .max = 100, .unit = "m",
               .help = "Across a dark spot straight below, which shows where a jump will land."),
    TINE_FIELD(tine_appearance, effect, .type = &tine_effect_type, .help = "Emitted all the while, at its rates."),
    TINE_FIELD(tine_appearance, hidden, .help = "Whether it is left out of the picture."),
};
const tine_type tine_appearance_type = TINE_TYPE(tine_appearance, TINE_COMPONENT, "appearance", appearance_fields,
                                                 .help = "How a scene's view draws the entity.");

static const tine_field current_fields[] = {
    TINE_FIELD(tine_current_scene, scene, .type = &tine_scene_type, .help = "The one last entered."),
};
const tine_type tine_current_scene_type = TINE_TYPE(tine_current_scene, TINE_STATE, "current_scene", current_fields);

static tine_ref require(const tine_world *world, const tine_type *type, const char *name) {
    tine_ref found = tine_data_find(tine_world_data(world), type, name);
    TINE_ASSERT(found.id, "the data has no '%s' among its %s", name, type->name);
    return found;
}

const tine_scene *tine_scene_of(const tine_world *world) {
    return TINE_LOOK_UP(world, tine_scene, TINE_STATE_OF(world, tine_current_scene)->scene);
}

static void clear_scene(tine_world *world) {
    tine_rows rows = tine_rows_of(world, &tine_transform_type);
    // From the last, since outside a tick each removal closes its gap at once.
    for (int32_t i = rows.count - 1; i >= 0; i--)
        tine_destroy(world, rows.entities[i]);
}

void tine_enter_scene(tine_world *world, const char *name) {
    clear_scene(world);
    TINE_STATE_OF(world, tine_current_scene)->scene = require(world, &tine_scene_type, name);
    const tine_scene *scene = tine_scene_of(world);
    if (scene->level.id)
        tine_spawn_level(world, scene->level, tine_transform_at((tine_vec3){0}));
    for (int32_t i = 0; i < scene->prefab_count; i++)
        if (scene->prefabs[i].id)
            tine_spawn_prefab(world, scene->prefabs[i]);
    if (scene->navmesh.id) {
        tine_entity ground = tine_spawn(world);
        TINE_ADD(world, ground, tine_transform);
        TINE_ADD(world, ground, tine_nav_tile)->navmesh = scene->navmesh;
    }
}

void tine_start_scene(tine_world *world) {
    tine_enter_scene(world, "default");
}

tine_entity tine_spawn_at(tine_world *world, const char *prefab, tine_vec3 position) {
    tine_entity entity = tine_spawn_prefab(world, require(world, &tine_prefab_type, prefab));
    tine_transform *place = TINE_GET(world, entity, tine_transform);
    (place ? place : TINE_ADD(world, entity, tine_transform))->position = position;
    return entity;
}

void tine_flourish_at(tine_world *world, const char *name, tine_vec3 position) {
    tine_flourish_event event = {.position = position};
    snprintf(event.name, sizeof event.name, "%s", name);
    tine_emit(world, &tine_flourish_event_type, &event);
}
