// Take every gem, and keep away from the ghosts that they wake. The numbers are in data/game.yaml.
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

typedef struct ghost {
    float slumber, reach;
} ghost;

static const tine_field ghost_fields[] = {
    TINE_FIELD(ghost, slumber, .initial = "1.5", .max = 600, .unit = "s", .help = "Until it gives chase."),
    TINE_FIELD(ghost, reach, .initial = "0.7", .max = 100, .unit = "m", .help = "How near it must come."),
};
static const tine_type ghost_type = TINE_TYPE(ghost, TINE_COMPONENT, "ghost", ghost_fields);

static void collect_gems(tine_world *world) {
    tine_standing *standing = TINE_STATE_OF(world, tine_standing);
    if (TINE_COUNT(world, gem) == 0)
        standing->outcome = TINE_WON;
    TINE_EACH (world, gem, it, entity) {
        if (tine_distance_to_player(world, entity) > it->reach)
            continue;
        standing->score += it->points;
        tine_flourish_at(world, "sparkle", tine_position_of(world, entity));
        tine_spawn_at(world, "ghost", tine_position_of(world, entity));
        tine_destroy(world, entity);
    }
}

static void haunt(tine_world *world) {
    tine_standing *standing = TINE_STATE_OF(world, tine_standing);
    TINE_EACH (world, ghost, it, entity) {
        it->slumber = tine_max(it->slumber - tine_tick_seconds(world), 0);
        if (it->slumber > 0 || standing->outcome != TINE_RUNNING)
            continue;
        tine_nav_chase(TINE_GET(world, entity, tine_nav_agent), tine_the_player(world));
        if (tine_distance_to_player(world, entity) < it->reach) {
            tine_flourish_at(world, "caught", tine_position_of(world, entity));
            standing->outcome = TINE_LOST;
        }
    }
}

// A bot fills in the same record as the keys do. `make test` has it play.
static void expert(const tine_world *world, int32_t player, tine_input *input) {
    (void)player;
    tine_walk_to_nearest(world, &gem_type, input);
    input->held = 1u << TINE_HERO_SPRINT;
    TINE_EACH (world, ghost, it, entity) {
        float distance = tine_distance_to_player(world, entity);
        if (it->slumber > 0 || distance > 3)
            continue;
        tine_vec3 away =
            tine_flat_way(tine_position_of(world, entity), tine_position_of(world, tine_the_player(world)));
        input->aim_direction = tine_vec3_add(input->aim_direction, tine_vec3_scale(away, 1.5f / distance));
    }
}

static void hud(void *state, tine_frame *frame) {
    tine_scene_hud(state, frame);
    tine_frame_badge(frame, TINE_TOP_LEFT, "Gems left: %d", TINE_COUNT(frame->world, gem));
}

int main(int argc, char **argv) {
    const tine_rules rules = {
        .name = "@NAME@",
        .types = TINE_TYPES(TINE_SCENE_TYPES, &gem_type, &ghost_type),
        .start = tine_start_scene,
        .systems = TINE_SYSTEMS(TINE_SCENE_SYSTEMS, collect_gems, haunt),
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
