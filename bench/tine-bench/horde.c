// The workloads `horde` and `fork`.
#include <tine/query.h>

#include "crowd.h"

enum {
    TICKS_A_LOOK = 6,
    TICKS_A_PLAN = 15,
    TICKS_A_HIT = 30,
    TICKS_TO_FORGET = 480,
    COPIES = 20,
    TICKS_AFTER_COPIES = 60
};

static const float eye_height = 1.5f, attack_range = 2, escape_range = 2.5f, wander_speed = 1.5f, chase_speed = 4;

typedef enum mood { WANDER, CHASE, ATTACK } mood;

typedef struct enemy {
    mood mood;
    int64_t since, last_seen;
    bool sees;
} enemy;

typedef struct horde {
    bool shares_field;
    int32_t player_hits, rays_player, rays_enemy, rays_level;
} horde;

static const tine_field enemy_fields[] = {
    TINE_FIELD(enemy, mood, .choices = TINE_CHOICES("wander", "chase", "attack"), .help = "What it does."),
    TINE_FIELD(enemy, since, .help = "The tick on which that began."),
    TINE_FIELD(enemy, last_seen, .help = "The tick on which it last saw the player."),
    TINE_FIELD(enemy, sees, .help = "Whether its last look found the player."),
};
static const tine_type enemy_type = TINE_TYPE(enemy, TINE_COMPONENT, "enemy", enemy_fields);

static const tine_field horde_fields[] = {
    TINE_FIELD(horde, shares_field, .help = "Whether chasers follow one field, in place of a search each."),
    TINE_FIELD(horde, player_hits, .help = "So far."),
    TINE_FIELD(horde, rays_player, .help = "Looks that found the player."),
    TINE_FIELD(horde, rays_enemy, .help = "Looks that found another enemy."),
    TINE_FIELD(horde, rays_level, .help = "Looks that found a wall."),
};
static const tine_type horde_type = TINE_TYPE(horde, TINE_STATE, "horde", horde_fields);

static tine_vec3 eye_of(const tine_world *world, tine_entity entity) {
    return tine_vec3_add(TINE_GET(world, entity, tine_transform)->position, (tine_vec3){0, eye_height, 0});
}

static bool is_turn(const tine_world *world, tine_entity entity, int32_t period) {
    return (tine_now(world) + TINE_GET(world, entity, bench_walker)->number) % period == 0;
}

static void look(tine_world *world) {
    tine_entity player = TINE_STATE_OF(world, bench_patrol)->player;
    horde *counts = TINE_STATE_OF(world, horde);
    TINE_EACH (world, enemy, it, entity) {
        if (!is_turn(world, entity, TICKS_A_LOOK))
            continue;
        tine_contact hit = {0};
        it->sees = !tine_cast_ray(world, eye_of(world, entity), eye_of(world, player), (tine_filter){.skip = {entity}},
                                  &hit) ||
                   tine_same(hit.entity, player);
        it->last_seen = it->sees ? tine_now(world) : it->last_seen;
        ++*(it->sees                             ? &counts->rays_player
            : TINE_GET(world, hit.entity, enemy) ? &counts->rays_enemy
                                                 : &counts->rays_level);
    }
}

static mood next_mood(const enemy *it, int32_t number, float distance, int64_t now) {
    switch (it->mood) {
    case WANDER: return it->sees || now - it->since > 30 + number % 60 ? CHASE : WANDER;
    case ATTACK: return distance > escape_range ? CHASE : ATTACK;
    default:
        if (it->sees && distance < attack_range)
            return ATTACK;
        return now - it->since > TICKS_TO_FORGET && now - it->last_seen > TICKS_TO_FORGET ? WANDER : CHASE;
    }
}

static void think(tine_world *world) {
    tine_entity player = TINE_STATE_OF(world, bench_patrol)->player;
    tine_vec3 target = TINE_GET(world, player, tine_transform)->position;
    horde *all = TINE_STATE_OF(world, horde);
    int64_t now = tine_now(world);
    TINE_EACH (world, enemy, it, entity) {
        bench_walker *walker = TINE_GET(world, entity, bench_walker);
        float distance = tine_vec3_distance(TINE_GET(world, entity, tine_transform)->position, target);
        mood next = next_mood(it, walker->number, distance, now);
        if (next != it->mood) {
            it->mood = next;
            it->since = now;
            walker->goals_taken += next == WANDER;
            walker->arrived |= next == ATTACK;
        }
        tine_nav_agent *agent = TINE_GET(world, entity, tine_nav_agent);
        agent->speed = next == WANDER ? wander_speed : chase_speed;
        if (next == ATTACK) {
            tine_nav_stop(agent);
            all->player_hits += now > it->since && (now - it->since) % TICKS_A_HIT == 0;
        } else if (next == CHASE && all->shares_field) {
            tine_nav_chase(agent, player);
        } else if (is_turn(world, entity, TICKS_A_PLAN)) {
            tine_nav_go_to(agent, next == CHASE ? target : bench_goal(world, walker->number, walker->goals_taken));
            tine_nav_replan(agent);
        }
    }
}

static const tine_rules rules = {
    .name = "horde",
    .types = TINE_TYPES(BENCH_CROWD_TYPES, TINE_PHYSICS_TYPES, &enemy_type, &horde_type),
    .systems = TINE_SYSTEMS(bench_move_player, look, think, tine_run_navigation, tine_step_physics),
    .extensions = {TINE_NAV_EXTENSION, TINE_PHYSICS_EXTENSION},
};

static void add_capsule(tine_world *world, tine_entity entity, tine_layer layer) {
    tine_body *body = TINE_ADD(world, entity, tine_body);
    body->shape = tine_standing_capsule_shape(0.4f, 1.8f);
    body->motion = TINE_KINEMATIC;
    body->layer = layer;
}

static tine_world *make_horde(bench_run *run, bool shares_field) {
    tine_world *world = bench_crowd_world(run, &rules, run->n);
    TINE_STATE_OF(world, horde)->shares_field = shares_field;
    tine_entity level = tine_spawn(world);
    TINE_ADD(world, level, tine_transform);
    TINE_ADD(world, level, tine_body)->shape = tine_mesh_shape(run->level.model);
    add_capsule(world, TINE_STATE_OF(world, bench_patrol)->player, TINE_LAYER_PLAYER);
    TINE_EACH (world, bench_walker, walker, entity) {
        TINE_ADD(world, entity, enemy);
        add_capsule(world, entity, TINE_LAYER_ENEMY);
    }
    tine_sync_physics(world);
    return world;
}

static void run_horde(bench_run *run, bool shares_field) {
    tine_world *world = make_horde(run, shares_field);
    bench_time_ticks(run, world, BENCH_WARM_UP, BENCH_TIMED);
    bench_report_crowd(run, world);
    const horde *counts = TINE_STATE_OF(world, horde);
    bench_report(run, "player_hits", counts->player_hits);
    bench_report(run, "rays_player", counts->rays_player);
    bench_report(run, "rays_enemy", counts->rays_enemy);
    bench_report(run, "rays_level", counts->rays_level);
    tine_world_destroy(world);
}

void bench_horde(bench_run *run) {
    run_horde(run, false);
}

void bench_horde_shared(bench_run *run) {
    run_horde(run, true);
}

static double mean_distance(const tine_world *one, const tine_world *other) {
    double sum = 0;
    TINE_EACH (one, enemy, it, entity)
        sum += tine_vec3_distance(eye_of(one, entity), eye_of(other, entity));
    return sum / TINE_COUNT(one, enemy);
}

static double share_equal(const tine_world *one, const tine_world *other) {
    double equal = 0;
    TINE_EACH (one, enemy, it, entity) {
        const enemy *twin = TINE_GET(other, entity, enemy);
        equal += twin->mood == it->mood && twin->since == it->since &&
                 tine_vec3_distance(eye_of(one, entity), eye_of(other, entity)) == 0;
    }
    return equal / TINE_COUNT(one, enemy);
}

void bench_fork(bench_run *run) {
    tine_world *world = make_horde(run, false), *copy = tine_world_fork(world);
    bench_time_ticks(run, world, BENCH_WARM_UP, 0);
    for (int32_t i = 0; i < COPIES; i++) {
        tine_world_tick(world, NULL);
        tine_world_tick(copy, NULL);
        bench_begin_sample(run);
        tine_world_copy(copy, world);
        bench_end_sample(run);
    }
    bench_report(run, "equal_share", share_equal(world, copy));
    tine_world *restored = tine_world_fork(copy);
    bench_time_ticks(run, world, TICKS_AFTER_COPIES, 0);
    bench_time_ticks(run, copy, TICKS_AFTER_COPIES, 0);
    bench_report(run, "copy_moved_m", mean_distance(copy, restored));
    bench_report(run, "copy_drift_m", mean_distance(copy, world));
    tine_world_destroy(restored);
    tine_world_destroy(copy);
    tine_world_destroy(world);
}
