// The challenge rises with the stories, in whatever order they are told: each raises an alert, which strengthens the
// nests and sends hunters after the craft.
#include "systems.h"

enum { MOST_DUE = 12 };

static const float aloft = 6, abreast = 14, anticipation = 2, weaving = 0.6f, widest_bearing = 0.6f;

void raise_alerts(tine_world *world) {
    const setup *rules = TINE_SETUP(world, setup);
    expedition *it = TINE_STATE_OF(world, expedition);
    int32_t told = it->stories_told;
    TINE_EACH_EVENT (world, tine_story_event, news) {
        if (news->deed != TINE_STORY_TOLD || told < 0 || told >= rules->alert_count)
            continue;
        const alert *raised = &rules->alerts[told++];
        it->hunters_due = tine_clamp_int(it->hunters_due + raised->hunters, 0, MOST_DUE);
        it->hunt_ticks = tine_ticks(world, rules->hunt_delay);
        TINE_EACH (world, nest, home, entity)
            home->waiting += home->waiting > 0 ? raised->guards : 0;
    }
}

static void launch(tine_world *world, expedition *it) {
    const setup *rules = TINE_SETUP(world, setup);
    tine_vec3 at = tine_position_of(world, it->craft);
    float yaw = tine_yaw_of(TINE_GET(world, it->craft, tine_transform)->rotation);
    tine_vec3 ahead = tine_ahead_of(yaw), middle = tine_along(at, ahead, rules->hunt_from);
    for (int32_t i = 0; i < it->hunters_due; i++) {
        tine_vec3 post = tine_along(middle, tine_right_of(ahead), abreast * (float)(2 * i + 1 - it->hunters_due) / 2);
        post.y = tine_max(post.y, on_the_ground(world, post).y + abreast);
        tine_entity drone = spawn_at(world, rules->hunter, post, yaw + TINE_PI);
        TINE_GET(world, drone, foe)->hunts = true;
        TINE_GET(world, drone, tine_transform)->position.y += TINE_GET(world, drone, foe)->height;
    }
    TINE_EMIT(world, happening, HUNTERS_CAME, it->craft, middle, it->hunters_due);
    it->hunters_due = 0;
}

// They weave ahead of the craft, where they are seen. From a hero on foot they make off, and hold their fire.
static void pursue(tine_world *world, tine_entity drone, const foe *hunter) {
    tine_entity craft = TINE_STATE_OF(world, expedition)->craft;
    tine_vec3 prey = hero_position(world), at = tine_position_of(world, drone);
    tine_turret *turret = TINE_GET(world, drone, tine_turret);
    if (turret) {
        turret->sentry = is_aboard(world);
        TINE_GET(world, drone, tine_gun)->trigger = false;
    }
    float weave = tine_sin(weaving * tine_tick_seconds(world) * (float)tine_now(world) + 2.4f * (float)drone.index);
    float bearing = tine_yaw_of(TINE_GET(world, craft, tine_transform)->rotation) + weave * widest_bearing;
    tine_vec3 post = tine_along(tine_along(prey, tine_flat(TINE_GET(world, craft, tine_body)->velocity), anticipation),
                                tine_ahead_of(bearing), hunter->stand_off);
    fly_drone_to(world, drone,
                 is_aboard(world) ? post
                                  : tine_along(at, tine_flat_way(prey, at), TINE_SETUP(world, setup)->hunt_range),
                 prey.y + hunter->height);
}

// A mishap calls the hunt off, so that one failure does not bring on the next.
void run_hunt(tine_world *world) {
    const setup *rules = TINE_SETUP(world, setup);
    expedition *it = TINE_STATE_OF(world, expedition);
    bool called_off = (it->rescue_ticks == 1 && it->cause != RECALLED) || tine_all_stories_told(world);
    TINE_EACH (world, foe, hunter, drone) {
        if (!hunter->hunts)
            continue;
        if (called_off ||
            tine_flat_distance(tine_position_of(world, drone), hero_position(world)) > rules->hunt_range) {
            it->hunters_due = tine_clamp_int(it->hunters_due + 1, 0, MOST_DUE);
            it->hunt_ticks = tine_ticks(world, rules->hunt_again);
            tine_destroy(world, drone);
        } else if (TINE_GET(world, drone, tine_hover)) {
            pursue(world, drone, hunter);
        }
    }
    if (called_off || !rules->hunter.id)
        it->hunters_due = 0;
    if (it->hunters_due == 0 || !is_aboard(world) || TINE_GET(world, it->craft, tine_hover)->clearance < aloft)
        return;
    it->hunt_ticks -= it->hunt_ticks > 0;
    if (it->hunt_ticks == 0)
        launch(world, it);
}
