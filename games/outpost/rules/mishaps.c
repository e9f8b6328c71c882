// Getting hurt, mending, and the rescue that follows a mishap.
#include "systems.h"

static const float drop_lift = 0.4f, on_its_side = 0.5f, at_rest = 0.5f;

void suffer_falls(tine_world *world) {
    const setup *rules = TINE_SETUP(world, setup);
    tine_entity hero = TINE_STATE_OF(world, expedition)->hero;
    TINE_EACH_EVENT (world, tine_mover_event, fall)
        if (tine_same(fall->entity, hero) && fall->deed == TINE_MOVER_LANDED && fall->speed > rules->safe_fall)
            tine_hurt(world, hero, &(tine_damage){.amount = (fall->speed - rules->safe_fall) * rules->fall_damage});
}

static cause cause_of(const tine_world *world, const tine_hurt_event *hurt) {
    tine_entity source = hurt->damage.source;
    if (!source.generation)
        return TINE_GET(world, hurt->target, tine_hover) ? CRASHED : FELL;
    if (TINE_GET(world, source, storm))
        return STRUCK;
    return TINE_GET(world, source, geyser) ? SCALDED : SHOT;
}

static void note_hurts(tine_world *world, expedition *it) {
    it->unhurt_ticks++;
    TINE_EACH_EVENT (world, tine_hurt_event, hurt)
        if (tine_same(hurt->target, hero_or_craft(world))) {
            it->unhurt_ticks = 0;
            it->cause = cause_of(world, hurt);
        }
}

// Returns whether the craft rests on one.
static bool claim_pad(tine_world *world, expedition *it) {
    if (!TINE_GET(world, it->craft, tine_hover)->landed)
        return false;
    tine_vec3 at = tine_position_of(world, it->craft);
    tine_entity pad = nearest_pad(world, at);
    if (tine_flat_distance(at, tine_position_of(world, pad)) > TINE_GET(world, pad, prop)->pad_radius)
        return false;
    if (!tine_same(pad, it->pad))
        TINE_EMIT(world, happening, PAD_CLAIMED, pad, tine_position_of(world, pad), 0);
    it->pad = pad;
    return true;
}

static void mend(tine_world *world, expedition *it) {
    const setup *rules = TINE_SETUP(world, setup);
    bool on_pad = claim_pad(world, it);
    if (!is_aboard(world))
        tine_protect(world, it->craft, 2); // so that nobody comes back to a wreck
    if (it->unhurt_ticks < tine_ticks(world, rules->mending_delay))
        return;
    tine_heal(world, it->hero, rules->mending * tine_tick_seconds(world));
    tine_heal(world, it->craft, (on_pad ? rules->pad_mending : rules->mending) * tine_tick_seconds(world));
}

// Without the assists it can end on its back, where its engine is of no use.
static bool is_overturned(const tine_world *world, tine_entity craft) {
    const tine_body *body = TINE_GET(world, craft, tine_body);
    const tine_hover *hover = TINE_GET(world, craft, tine_hover);
    tine_vec3 up = tine_quat_rotate(TINE_GET(world, craft, tine_transform)->rotation, (tine_vec3){0, 1, 0});
    return up.y < on_its_side && hover->clearance < 2 * hover->radius && tine_vec3_length(body->velocity) < at_rest &&
           tine_vec3_length(body->spin) < at_rest;
}

static void begin_mishap(tine_world *world, expedition *it, cause why) {
    const setup *rules = TINE_SETUP(world, setup);
    it->cause = why;
    it->recall_ticks = 0;
    it->rescue_ticks = tine_ticks(world, rules->rescue_seconds);
    TINE_EMIT(world, happening, MISHAP, hero_or_craft(world), hero_position(world), (int32_t)why);
}

// They are marked on the map, and can be come back for.
static int32_t drop_materials(tine_world *world, tine_entity hero) {
    const setup *rules = TINE_SETUP(world, setup);
    tine_ref item = grade_item(tine_world_data(world), 0);
    int32_t count = tine_clamp_int(tine_inventory_count(world, hero, item), 0, rules->dropped);
    if (count == 0)
        return 0;
    tine_inventory_take(world, hero, item, count);
    tine_vec3 spot = tine_raised(on_the_ground(world, hero_position(world)), drop_lift);
    TINE_GET(world, spawn_at(world, rules->grades[0].prefab, spot, 0), tine_pickup)->items[0].count = count;
    tine_record_find(world, item, spot);
    return count;
}

static void revive(tine_world *world, tine_entity entity) {
    tine_health *health = TINE_GET(world, entity, tine_health);
    health->lost = 0;
    health->killer = (tine_entity){0};
    tine_protect(world, entity, tine_ticks(world, TINE_SETUP(world, setup)->mercy));
}

static void rescue(tine_world *world, const expedition *it) {
    int32_t dropped = it->cause == RECALLED ? 0 : drop_materials(world, it->hero);
    revive(world, it->hero);
    revive(world, it->craft);
    park_craft(world);
    board_craft(world);
    TINE_GET(world, it->hero, tine_transform)->position = tine_position_of(world, it->craft);
    TINE_EMIT(world, happening, RESCUED, it->craft, hero_position(world), dropped);
}

int32_t rescues_left(const tine_world *world) {
    const setup *rules = TINE_SETUP(world, setup);
    const expedition *it = TINE_STATE_OF(world, expedition);
    return rules->rescues + rules->rescues_a_story * it->stories_told - it->mishaps;
}

// A lost game stays on its last tick of the mishap, so that one who flies on is rescued then.
static void await_rescue(tine_world *world, expedition *it) {
    if (it->rescue_ticks == 1 && !it->endless && rescues_left(world) < 0)
        TINE_STATE_OF(world, tine_standing)->outcome = TINE_LOST;
    else if (--it->rescue_ticks == 0)
        rescue(world, it);
}

void mend_or_rescue(tine_world *world) {
    const setup *rules = TINE_SETUP(world, setup);
    expedition *it = TINE_STATE_OF(world, expedition);
    if (it->rescue_ticks > 0) {
        await_rescue(world, it);
        return;
    }
    if (it->finale_ticks > 0) {
        tine_protect(world, it->hero, 2);
        tine_protect(world, it->craft, 2);
        return;
    }
    note_hurts(world, it);
    it->recall_ticks = tine_held(tine_world_input(world, 0), RECALL) ? it->recall_ticks + 1 : 0;
    if (tine_is_dead(world, it->hero) || tine_is_dead(world, it->craft))
        begin_mishap(world, it, it->cause);
    else if (hero_position(world).y < tine_sea_level(world) - rules->wading_depth)
        begin_mishap(world, it, is_aboard(world) ? DITCHED : SWEPT_AWAY);
    else if (is_aboard(world) && is_overturned(world, it->craft))
        begin_mishap(world, it, OVERTURNED);
    else if (it->recall_ticks >= tine_ticks(world, rules->recall_seconds))
        begin_mishap(world, it, RECALLED);
    else
        mend(world, it);
}
