// Find every gem. The hero, the camera and the level are in data/game.yaml.
#include <tine/scene.h>

typedef struct gem {
    int32_t points;
    float reach;
} gem;

// From this table a gem is read from data/, checked, saved, forked and shown in the inspector.
static const tine_field gem_fields[] = {
    TINE_FIELD(gem, points, .initial = "100", .max = 1e6, .help = "For taking it."),
    TINE_FIELD(gem, reach, .initial = "0.9", .max = 100, .unit = "m", .help = "How near the player must come."),
};
static const tine_type gem_type = TINE_TYPE(gem, TINE_COMPONENT, "gem", gem_fields);

static void collect_gems(tine_world *world) {
    tine_standing *standing = TINE_STATE_OF(world, tine_standing);
    if (TINE_COUNT(world, gem) == 0)
        standing->outcome = TINE_WON;
    TINE_EACH (world, gem, it, entity) {
        if (tine_distance_to_player(world, entity) > it->reach)
            continue;
        standing->score += it->points;
        tine_flourish_at(world, "sparkle", tine_position_of(world, entity));
        tine_destroy(world, entity);
    }
}

// A bot fills in the same record as the keys do. `make test` has it play.
static void expert(const tine_world *world, int32_t player, tine_input *input) {
    (void)player;
    tine_walk_to_nearest(world, &gem_type, input);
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
        .systems = TINE_SYSTEMS(TINE_SCENE_SYSTEMS, collect_gems),
        .extensions = {TINE_SCENE_EXTENSIONS},
    };
    const tine_game game = {
        .title = "@TITLE@",
        .folder = TINE_GAME_FOLDER,
        .rules = &rules,
        .bots = (const tine_bot[]){{"expert", expert}, {NULL, NULL}},
        .view = tine_scene_view(&(tine_view){.hud = hud}),
    };
    return tine_main(&game, argc, argv);
}
