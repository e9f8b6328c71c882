#include "tine/breakable.h"

#include "tine/blast.h"
#include "tine/flat.h"

static bool check_breakable(const void *value, const tine_data *data, tine_complaint *complaint) {
    const tine_breakable *it = value;
    for (int32_t i = 1; i < it->stage_count; i++)
        if (it->stages[i] >= it->stages[i - 1])
            return tine_complain(complaint, "stages", i, "%g is not below the %g before it", (double)it->stages[i],
                                 (double)it->stages[i - 1]);
    for (int32_t i = 0; i < it->debris_count; i++) {
        const tine_prefab *piece = TINE_DEF(data, tine_prefab, it->debris[i]);
        const tine_body *body = piece ? tine_prefab_part(piece, &tine_body_type) : NULL;
        if (!body || body->motion != TINE_DYNAMIC)
            return tine_complain(complaint, "debris", i, "'%s' has no dynamic body",
                                 tine_data_name(data, it->debris[i].id));
    }
    return true;
}

static const tine_field breakable_fields[] = {
    TINE_LIST(tine_breakable, stages, stage_count, .min = 0.001, .max = 1e30,
              .help = "The health at which each further stage begins, highest first."),
    TINE_FIELD(tine_breakable, holds, .type = &tine_prefab_type, .help = "Freed where it breaks."),
    TINE_LIST(tine_breakable, debris, debris_count, .type = &tine_prefab_type, .help = "Thrown in turn as it breaks."),
    TINE_FIELD(tine_breakable, pieces, .initial = "6", .max = 64, .help = "How many are thrown."),
    TINE_FIELD(tine_breakable, debris_spread, .initial = "0.3", .max = 100, .unit = "m",
               .help = "How far out from its position, and above it, they start."),
    TINE_FIELD(tine_breakable, debris_speed, .initial = "4", .max = 100, .unit = "m/s", .help = "Of the fastest."),
    TINE_FIELD(tine_breakable, debris_seconds, .initial = "2", .max = 1e4, .unit = "s", .help = "How long they last."),
    TINE_FIELD(tine_breakable, announced_stage, .runtime = true, .help = "Its stage when the system last ran."),
};
const tine_type tine_breakable_type =
    TINE_TYPE(tine_breakable, TINE_COMPONENT, "breakable", breakable_fields, .fleeting = true, .check = check_breakable,
              .needs = TINE_TYPES(&tine_transform_type));

static const tine_field lifetime_fields[] = {
    TINE_FIELD(tine_lifetime, seconds, .initial = "2", .max = 1e5, .unit = "s", .help = "Until it is destroyed."),
    TINE_FIELD(tine_lifetime, ticks_lived, .runtime = true, .help = "So far."),
};
const tine_type tine_lifetime_type =
    TINE_TYPE(tine_lifetime, TINE_COMPONENT, "lifetime", lifetime_fields, .fleeting = true);
const tine_type tine_break_stage_event_type = TINE_EVENT_TYPE(tine_break_stage_event);
const tine_type tine_break_event_type = TINE_EVENT_TYPE(tine_break_event);

int32_t tine_breakable_stage(const tine_breakable *breakable, const tine_health *health) {
    int32_t passed = 0;
    while (passed < breakable->stage_count && tine_health_left(health) <= breakable->stages[passed])
        passed++;
    return passed + 1;
}

static tine_entity spawn_at(tine_world *world, tine_ref prefab, tine_vec3 position) {
    tine_entity entity = tine_spawn_prefab(world, prefab);
    tine_transform *place = TINE_GET(world, entity, tine_transform);
    (place ? place : TINE_ADD(world, entity, tine_transform))->position = position;
    return entity;
}

static void throw_debris(tine_world *world, const tine_breakable *breakable, tine_vec3 from) {
    tine_random *random = tine_world_random(world);
    for (int32_t i = 0; i < breakable->pieces && breakable->debris_count > 0; i++) {
        float yaw = 2 * TINE_PI * ((float)i + tine_random_between(random, 0, 1)) / (float)breakable->pieces;
        tine_vec3 out = {tine_sin(yaw), tine_random_between(random, 0.5f, 1.5f), tine_cos(yaw)};
        tine_entity piece = spawn_at(world, breakable->debris[i % breakable->debris_count],
                                     tine_along(from, out, breakable->debris_spread));
        float speed = breakable->debris_speed * tine_random_between(random, 0.5f, 1);
        TINE_ADD(world, piece, tine_lifetime)->seconds = breakable->debris_seconds;
        tine_body *body = TINE_GET(world, piece, tine_body);
        TINE_ASSERT(body, "a prefab in breakable.debris has no body");
        body->velocity = tine_vec3_scale(tine_vec3_normalize(out), speed);
        body->spin = (tine_vec3){3 * body->velocity.z, speed, -3 * body->velocity.x}; // tumbles forward
    }
}

static void shatter(tine_world *world, tine_entity entity, const tine_breakable *breakable, tine_entity breaker) {
    const tine_transform *place = TINE_GET(world, entity, tine_transform);
    tine_vec3 position = place ? place->position : (tine_vec3){0};
    tine_entity freed = breakable->holds.id ? spawn_at(world, breakable->holds, position) : (tine_entity){0};
    throw_debris(world, breakable, position);
    TINE_EMIT(world, tine_break_event, entity, breaker, freed, position, breakable->holds);
    tine_destroy(world, entity);
}

void tine_run_breakables(tine_world *world) {
    TINE_EACH (world, tine_lifetime, lifetime, entity)
        if (++lifetime->ticks_lived >= tine_ticks(world, lifetime->seconds))
            tine_destroy(world, entity);
    TINE_EACH (world, tine_breakable, breakable, entity) {
        const tine_health *health = TINE_GET(world, entity, tine_health);
        if (!health)
            continue;
        int32_t stage = tine_breakable_stage(breakable, health);
        if (tine_health_left(health) <= 0) {
            const tine_explosive *explosive = TINE_GET(world, entity, tine_explosive);
            if (!explosive || explosive->exploded)
                shatter(world, entity, breakable, health->killer);
        } else if (breakable->announced_stage && stage != breakable->announced_stage) {
            TINE_EMIT(world, tine_break_stage_event, entity, stage);
        }
        breakable->announced_stage = stage;
    }
}
