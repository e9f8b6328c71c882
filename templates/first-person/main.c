// Shoot every gem. The hero, the camera and the level are in data/game.yaml.
#include <tine/query.h>
#include <tine/scene.h>

enum { FIRE = TINE_PLAYER_ACTION_COUNT }; // its bit in the input record, by its place among the view's actions

typedef struct gem {
    int32_t points;
} gem;

// From this table a gem is read from data/, checked, saved, forked and shown in the inspector.
static const tine_field gem_fields[] = {TINE_FIELD(gem, points, .initial = "100", .max = 1e6, .help = "For a hit.")};
static const tine_type gem_type = TINE_TYPE(gem, TINE_COMPONENT, "gem", gem_fields);

static tine_contact look_along(const tine_world *world, tine_ray ray, float range) {
    tine_contact hit = {0};
    tine_vec3 end = tine_vec3_add(ray.origin, tine_vec3_scale(ray.direction, range));
    tine_cast_ray(world, ray.origin, end, (tine_filter){.skip = {tine_the_player(world)}}, &hit);
    return hit;
}

static void shoot(tine_world *world) {
    tine_standing *standing = TINE_STATE_OF(world, tine_standing);
    if (TINE_COUNT(world, gem) == 0)
        standing->outcome = TINE_WON;
    if (!tine_pressed(tine_world_input(world, 0), FIRE))
        return;
    tine_ray gaze = tine_gaze_of(world, tine_the_player(world));
    tine_contact hit = look_along(world, gaze, 100);
    const gem *it = TINE_GET(world, hit.entity, gem);
    tine_flourish_at(world, "shot", gaze.origin);
    if (hit.entity.generation)
        tine_flourish_at(world, it ? "sparkle" : "miss", hit.point);
    if (it) {
        standing->score += it->points;
        tine_destroy(world, hit.entity);
    }
}

// A bot fills in the same record as the keys do. `make test` has it play.
static void expert(const tine_world *world, int32_t player, tine_input *input) {
    (void)player;
    tine_entity nearest = tine_walk_to_nearest(world, &gem_type, input);
    if (!nearest.generation)
        return;
    tine_ray aim = tine_gaze_of(world, tine_the_player(world));
    aim.direction = tine_vec3_normalize(tine_vec3_sub(tine_position_of(world, nearest), aim.origin));
    if (tine_same(look_along(world, aim, 5).entity, nearest))
        *input = (tine_input){.aim_direction = aim.direction, .pressed = tine_now(world) % 45 == 0 ? 1u << FIRE : 0};
}

static void hud(void *state, tine_frame *frame) {
    tine_scene_hud(state, frame);
    tine_frame_badge(frame, TINE_TOP_LEFT, "Gems left: %d", TINE_COUNT(frame->world, gem));
}

int main(int argc, char **argv) {
    const tine_rules rules = {
        .name = "@NAME@",
        .types = TINE_TYPES(TINE_SCENE_TYPES, &gem_type),
        .start = tine_start_scene,
        .systems = TINE_SYSTEMS(TINE_SCENE_SYSTEMS, shoot),
        .extensions = {TINE_SCENE_EXTENSIONS},
    };
    const tine_game game = {
        .title = "@TITLE@",
        .folder = TINE_GAME_FOLDER,
        .rules = &rules,
        .bots = (const tine_bot[]){{"expert", expert}, {NULL, NULL}},
        .view =
            tine_scene_view(&(tine_view){.controls.actions = TINE_CHOICES(TINE_PLAYER_ACTIONS, "fire"), .hud = hud}),
    };
    return tine_main(&game, argc, argv);
}
