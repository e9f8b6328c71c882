#include "tine/senses.h"

#include "play/within_reach.h"

static const float look_seconds = 0.1f;

static const tine_field noticeable_fields[] = {
    TINE_FIELD(tine_noticeable, height, .initial = "1.2", .max = 100, .unit = "m",
               .help = "Of the point that eyes look for and guns aim at."),
};
const tine_type tine_noticeable_type = TINE_TYPE(tine_noticeable, TINE_COMPONENT, "noticeable", noticeable_fields,
                                                 .needs = TINE_TYPES(&tine_transform_type));

static const tine_field senses_fields[] = {
    TINE_FIELD(tine_senses, sight, .initial = "15", .max = 1000, .unit = "m", .help = "How far it sees."),
    TINE_FIELD(tine_senses, field_of_view, .initial = "140", .max = 360, .unit = TINE_DEGREES,
               .help = "From side to side."),
    TINE_FIELD(tine_senses, eye_height, .initial = "1.5", .max = 100, .unit = "m", .help = "Above its position."),
    TINE_FIELD(tine_senses, touch, .initial = "2", .max = 1000, .unit = "m", .help = "Within this it sees all round."),
    TINE_FIELD(tine_senses, pursuit_sight, .initial = "1.5", .min = 1, .max = 100,
               .help = "Multiplies its sight once it is alert."),
    TINE_FIELD(tine_senses, hearing, .initial = "1", .max = 100, .help = "Multiplies how far a noise carries."),
    TINE_FIELD(tine_senses, memory, .initial = "10", .max = 1e5, .unit = "s", .help = "How long a lead lasts."),
    TINE_FIELD(tine_senses, grudge, .initial = "6", .max = 1e5, .unit = "s", .help = "How long a hit keeps it alert."),
    TINE_FIELD(tine_senses, share_radius, .max = 1000, .unit = "m",
               .help = "While it sees its target, allies within this are alert too."),
    TINE_FIELD(tine_senses, relentless, .help = "It always knows where its target is."),
    TINE_FIELD(tine_senses, target, .runtime = true, .help = "Whom it is after."),
    TINE_FIELD(tine_senses, sees, .runtime = true, .help = "Whether its last look found the target."),
    TINE_FIELD(tine_senses, last_known, .unit = "m", .in_world = true, .runtime = true,
               .help = "Where it believes the target is."),
    TINE_FIELD(tine_senses, lead_ticks, .runtime = true, .help = "Until it forgets that place."),
    TINE_FIELD(tine_senses, grudge_ticks, .runtime = true, .help = "Until it forgives the last hit."),
    TINE_FIELD(tine_senses, told_ticks, .runtime = true, .help = "Until an ally's word runs out."),
    TINE_FIELD(tine_senses, told_by, .runtime = true, .help = "That ally."),
};
const tine_type tine_senses_type =
    TINE_TYPE(tine_senses, TINE_COMPONENT, "senses", senses_fields, .needs = TINE_TYPES(&tine_transform_type));
const tine_type tine_alert_event_type = TINE_EVENT_TYPE(tine_alert_event);

bool tine_are_allies(const tine_world *world, tine_entity a, tine_entity b) {
    return tine_is_on_team(TINE_GET(world, a, tine_health), tine_team_of(world, b));
}

tine_vec3 tine_noticed_point(const tine_world *world, tine_entity entity) {
    const tine_noticeable *noticeable = TINE_GET(world, entity, tine_noticeable);
    const tine_transform *place = TINE_GET(world, entity, tine_transform);
    TINE_ASSERT(place, "tine_noticed_point: the entity is dead, or has no transform");
    return tine_vec3_add(place->position, (tine_vec3){0, noticeable ? noticeable->height : 0, 0});
}

static bool can_be_after(const tine_world *world, tine_entity entity, tine_entity target) {
    const tine_statuses *statuses = TINE_GET(world, target, tine_statuses);
    return TINE_GET(world, target, tine_noticeable) && !tine_same(entity, target) &&
           tine_is_up_and_about(world, target) && !(statuses && statuses->hidden) &&
           !tine_are_allies(world, entity, target);
}

static bool can_see(const tine_world *world, tine_entity entity, const tine_senses *senses, tine_entity target) {
    const tine_transform *place = TINE_GET(world, entity, tine_transform);
    tine_vec3 gap = tine_vec3_sub(TINE_GET(world, target, tine_transform)->position, place->position);
    float distance = tine_vec3_length(gap);
    bool pursuing = tine_is_alert(senses) && tine_same(senses->target, target);
    if (distance >= senses->sight * (pursuing ? senses->pursuit_sight : 1))
        return false;
    if (!pursuing && distance > senses->touch &&
        fabsf(tine_wrap_angle(tine_atan2(gap.x, gap.z) - tine_yaw_of(place->rotation))) > senses->field_of_view / 2)
        return false;
    tine_vec3 eye = tine_vec3_add(place->position, (tine_vec3){0, senses->eye_height, 0});
    return !tine_hidden_from(world, eye, tine_noticed_point(world, target), entity, target);
}

// One that is seen comes before one that is only nearer.
static void look(const tine_world *world, tine_entity entity, tine_senses *senses) {
    tine_vec3 position = TINE_GET(world, entity, tine_transform)->position;
    tine_entity best = {0};
    bool sees = false;
    float nearest = INFINITY;
    TINE_EACH (world, tine_noticeable, noticeable, other) {
        if (!can_be_after(world, entity, other))
            continue;
        float distance = tine_vec3_distance_squared(position, TINE_GET(world, other, tine_transform)->position);
        bool seen = can_see(world, entity, senses, other);
        if ((seen || senses->relentless) && (seen > sees || (seen == sees && distance < nearest))) {
            best = other;
            sees = seen;
            nearest = distance;
        }
    }
    senses->sees = sees;
    if (best.generation)
        senses->target = best;
}

static void tell_allies(tine_world *world, tine_entity entity, const tine_senses *senses, int32_t ticks) {
    tine_vec3 position = TINE_GET(world, entity, tine_transform)->position;
    TINE_EACH (world, tine_senses, listener, ally) {
        if (tine_same(ally, entity) || !tine_are_allies(world, entity, ally) || !tine_is_up_and_about(world, ally) ||
            tine_vec3_distance(position, TINE_GET(world, ally, tine_transform)->position) > senses->share_radius)
            continue;
        listener->target = listener->sees ? listener->target : senses->target;
        listener->told_ticks = ticks;
        listener->told_by = entity;
    }
}

static void forget(tine_senses *senses) {
    senses->target = senses->told_by = (tine_entity){0};
    senses->sees = false;
    senses->lead_ticks = senses->grudge_ticks = senses->told_ticks = 0;
}

static void sense(tine_world *world, tine_entity entity, tine_senses *senses, int32_t look_ticks) {
    senses->lead_ticks -= senses->lead_ticks > 0;
    senses->grudge_ticks -= senses->grudge_ticks > 0;
    senses->told_ticks -= senses->told_ticks > 0;
    bool able = tine_is_up_and_about(world, entity);
    if (!able || (senses->target.generation && !can_be_after(world, entity, senses->target)))
        forget(senses);
    if (!able || (tine_now(world) + entity.index) % look_ticks != 0)
        return;
    look(world, entity, senses);
    if (senses->sees && senses->share_radius > 0)
        tell_allies(world, entity, senses, look_ticks + 1);
}

static void feel_hits(tine_world *world) {
    TINE_EACH_EVENT (world, tine_hurt_event, hurt) {
        tine_senses *senses = TINE_GET(world, hurt->target, tine_senses);
        if (!senses || !tine_is_up_and_about(world, hurt->target) ||
            !can_be_after(world, hurt->target, hurt->damage.source))
            continue;
        senses->sees &= tine_same(senses->target, hurt->damage.source);
        senses->target = hurt->damage.source;
        senses->grudge_ticks = tine_ticks(world, senses->grudge);
    }
}

static void note_place(const tine_world *world, tine_senses *senses) {
    if (tine_is_alert(senses))
        senses->last_known = TINE_GET(world, senses->target, tine_transform)->position;
    else if (senses->lead_ticks == 0)
        forget(senses);
    if (senses->sees || senses->grudge_ticks > 0)
        senses->lead_ticks = tine_ticks(world, senses->memory);
}

void tine_run_senses(tine_world *world) {
    tine_rows rows = tine_rows_of(world, &tine_senses_type);
    tine_senses *all = rows.items;
    bool *was_alert = tine_scratch(world, (size_t)rows.count);
    for (int32_t i = 0; i < rows.count; i++)
        was_alert[i] = tine_is_alert(&all[i]);
    int32_t look_ticks = tine_clamp_int(tine_ticks(world, look_seconds), 1, INT32_MAX);
    for (int32_t i = 0; i < rows.count; i++)
        sense(world, rows.entities[i], &all[i], look_ticks);
    feel_hits(world);
    for (int32_t i = 0; i < rows.count; i++) {
        note_place(world, &all[i]);
        if (tine_is_alert(&all[i]) != was_alert[i])
            TINE_EMIT(world, tine_alert_event, rows.entities[i], !was_alert[i]);
    }
}

void tine_make_noise(tine_world *world, tine_entity source, tine_vec3 position, float radius) {
    TINE_EACH (world, tine_senses, senses, entity) {
        if (tine_is_alert(senses) || !tine_is_up_and_about(world, entity) || tine_same(entity, source) ||
            tine_are_allies(world, entity, source) ||
            tine_vec3_distance(position, TINE_GET(world, entity, tine_transform)->position) >= radius * senses->hearing)
            continue;
        senses->last_known = position;
        senses->lead_ticks = tine_ticks(world, senses->memory);
    }
}
