// The yard teaches by watching: a lesson ends once the hero has done its deed, whenever that was, and is past
// its obstacle.
#include "systems.h"

const lesson *lesson_now(const tine_world *world) {
    const setup *rules = TINE_SETUP(world, setup);
    const quest *it = TINE_STATE_OF(world, quest);
    return it->area == 0 && it->lesson < rules->lesson_count ? &rules->lessons[it->lesson] : NULL;
}

static bool is_a(const tine_world *world, tine_entity entity, fixture_kind kind) {
    const fixture *it = TINE_GET(world, entity, fixture);
    return it && it->kind == kind;
}

static void watch(const tine_world *world, tine_entity hero, int32_t *deeds) {
    const tine_mover *mover = TINE_GET(world, hero, tine_mover);
    deeds[DEED_MOVE] += tine_vec3_length(mover->wish) > 0;
    TINE_EACH_EVENT (world, tine_mover_event, event)
        deeds[mover->air_jumps_made ? DEED_DOUBLE_JUMP : DEED_JUMP] += event->deed == TINE_MOVER_JUMPED;
    TINE_EACH_EVENT (world, tine_melee_hit_event, hit)
        deeds[DEED_STRIKE] += tine_same(hit->attacker, hero);
    TINE_EACH_EVENT (world, tine_lock_event, lock)
        deeds[DEED_LOCK] += lock->target.generation != 0;
    TINE_EACH_EVENT (world, tine_shot_event, shot)
        deeds[DEED_SHOOT] += is_a(world, shot->target, TARGET);
    TINE_EACH_EVENT (world, tine_dash_event, roll)
        deeds[DEED_ROLL] += roll->began;
    TINE_EACH_EVENT (world, tine_interact_event, used)
        deeds[DEED_LEVER] += is_a(world, used->thing, LEVER);
    TINE_EACH_EVENT (world, happening, news) {
        deeds[DEED_LOOT] += news->what == CHEST_OPENED;
        deeds[DEED_CLEAR] += news->what == AREA_CLEARED;
    }
}

static bool is_past(const tine_world *world, const lesson *taught) {
    if (taught->beyond <= 0)
        return true;
    tine_transform marker = marker_place(world, find_marker(level_model(world), "lesson", -1, taught->marker));
    tine_vec3 gap = tine_vec3_sub(tine_position_of(world, the_hero(world)), marker.position);
    return tine_quat_rotate(tine_quat_inverse(marker.rotation), gap).z >= taught->beyond;
}

void teach(tine_world *world) {
    const setup *rules = TINE_SETUP(world, setup);
    quest *it = TINE_STATE_OF(world, quest);
    watch(world, it->hero, it->deeds);
    for (int32_t i = it->lesson; i < rules->lesson_count; i++) {
        const lesson *each = &rules->lessons[i];
        if (it->deeds[each->deed] >= each->times && (i == it->lesson || each->conclusive) && is_past(world, each)) {
            it->lesson = i + 1;
            announce(world, LESSON_LEARNT, it->hero, i);
        }
    }
}
