#include "tine/blast.h"

#include "tine/breakable.h"
#include "tine/flat.h"
#include "tine/query.h"

static const tine_field blast_fields[] = {
    TINE_FIELD(tine_blast, harm, .type = &tine_harm_type, .help = "What it does at its centre."),
    TINE_FIELD(tine_blast, radius, .initial = "3", .min = 0.01, .max = 1000, .unit = "m", .help = "Its reach."),
    TINE_FIELD(tine_blast, edge_share, .initial = "0.25", .max = 1, .help = "Of the harm that is left at the radius."),
    TINE_FIELD(tine_blast, own_share, .max = 1, .help = "Of the damage that its source and that one's team take."),
    TINE_FIELD(tine_blast, lift, .initial = "0.5", .max = 10,
               .help = "Upward push on a prop, as a share of `impulse`."),
    TINE_FIELD(tine_blast, spin, .initial = "360", .max = 2700, .unit = TINE_DEGREES "/s",
               .help = "Given to a prop at the centre, about a random axis."),
};
const tine_type tine_blast_type = TINE_TYPE(tine_blast, TINE_DEFINITION, "blasts", blast_fields);

static const tine_field explosive_fields[] = {
    TINE_FIELD(tine_explosive, blast, .type = &tine_blast_type, .required = true, .help = "Goes off when it dies."),
    TINE_FIELD(tine_explosive, delay, .initial = "0.15", .max = 600, .unit = "s", .help = "From death to blast."),
    TINE_FIELD(tine_explosive, ticks_burnt, .runtime = true, .help = "Since it died."),
    TINE_FIELD(tine_explosive, exploded, .runtime = true, .help = "Whether it has gone off."),
};
const tine_type tine_explosive_type = TINE_TYPE(tine_explosive, TINE_COMPONENT, "explosive", explosive_fields,
                                                .fleeting = true, .needs = TINE_TYPES(&tine_transform_type));
const tine_type tine_blast_event_type = TINE_EVENT_TYPE(tine_blast_event);

typedef struct explosion {
    const tine_blast *blast;
    tine_vec3 center;
    tine_entity source;
    int32_t team;
    float damage;
    tine_entity casing; // which shelters nothing from its own blast
} explosion;

static void toss(tine_world *world, const tine_blast *blast, tine_entity prop, tine_body *body, float share) {
    tine_random *random = tine_world_random(world);
    tine_vec3 axis;
    axis.x = tine_random_between(random, -1, 1);
    axis.y = tine_random_between(random, -1, 1);
    axis.z = tine_random_between(random, -1, 1);
    body->spin = tine_along(body->spin, tine_vec3_normalize(axis), blast->spin * share);
    tine_throw_prop(world, prop, (tine_vec3){0, blast->harm.impulse * blast->lift * share, 0},
                    tine_body_center(world, prop));
}

static void reach(tine_world *world, const explosion *it, const tine_contact *contact) {
    const tine_blast *blast = it->blast;
    tine_entity target = contact->entity;
    tine_body *body = TINE_GET(world, target, tine_body);
    const tine_health *health = TINE_GET(world, target, tine_health);
    bool engulfed = contact->distance <= -blast->radius;
    if (!body || !tine_feels_blows(world, target) ||
        (!engulfed && tine_is_sheltered(world, it->center, contact->point, target, it->casing)))
        return;
    float share = tine_lerp(1, blast->edge_share, tine_clamp(1 + contact->distance / blast->radius, 0, 1));
    bool own_side = it->team && (tine_same(target, it->source) || tine_is_on_team(health, it->team));
    tine_vec3 middle = tine_body_center(world, target);
    tine_blow blow = {blast->harm, it->source, .point = middle,
                      .direction = tine_vec3_normalize(tine_vec3_sub(middle, it->center))};
    blow.harm.damage = it->damage * share * (own_side ? blast->own_share : 1);
    blow.harm.knock_back *= share;
    blow.harm.impulse *= share;
    if (own_side && blast->own_share == 0)
        blow.team = it->team;
    if (tine_land_blow(world, target, &blow) != TINE_BLOW_SPARED && body->motion == TINE_DYNAMIC &&
        blast->harm.impulse > 0)
        toss(world, blast, target, body, share);
}

static void explode(tine_world *world, tine_ref blast, explosion it) {
    it.blast = TINE_LOOK_UP(world, tine_blast, blast);
    TINE_ASSERT(it.blast, "the blast of an explosion is null");
    it.damage = tine_damage_dealt_by(world, it.casing.generation ? it.casing : it.source, it.blast->harm.damage);
    TINE_EMIT(world, tine_blast_event, blast, it.center, it.source);
    tine_contact contacts[TINE_MAX_BLASTED];
    tine_shape ball = tine_sphere_shape(it.blast->radius);
    int32_t count = tine_overlap(world, &ball, (tine_pose){it.center, TINE_NO_ROTATION},
                                 (tine_filter){.skip = {it.casing}}, contacts, TINE_MAX_BLASTED);
    for (int32_t i = 0; i < count; i++)
        reach(world, &it, &contacts[i]);
}

void tine_explode(tine_world *world, tine_ref blast, tine_vec3 center, tine_entity source, int32_t team) {
    explode(world, blast, (explosion){.center = center, .source = source, .team = team});
}

void tine_run_explosives(tine_world *world) {
    // Fuses burn first, so that each link of a chain takes the same time whatever the order of the rows.
    TINE_EACH (world, tine_explosive, explosive, entity)
        explosive->ticks_burnt += tine_is_dead(world, entity);
    TINE_EACH (world, tine_explosive, explosive, entity) {
        if (explosive->exploded || explosive->ticks_burnt <= tine_ticks(world, explosive->delay))
            continue;
        explosive->exploded = true;
        const tine_health *health = TINE_GET(world, entity, tine_health);
        tine_entity killer = health ? health->killer : (tine_entity){0};
        explode(world, explosive->blast,
                (explosion){.center = tine_middle_of(world, entity), .source = killer, .casing = entity});
        if (!TINE_GET(world, entity, tine_breakable))
            tine_destroy(world, entity);
    }
}
