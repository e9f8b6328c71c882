// The level and what stands in it: gates, levers, chests and checkpoints.
#include <string.h>

#include "systems.h"

static const float gate_depth = 1.2f, gate_surroundings = 8; // a hero so far beyond a gate, and so near, has passed it

const tine_model *level_model(const tine_world *world) {
    return tine_level_model(tine_world_data(world), TINE_SETUP(world, setup)->level);
}

tine_transform marker_place(const tine_world *world, int32_t node) {
    return tine_level_place(level_model(world), node, tine_transform_at((tine_vec3){0}));
}

tine_entity fixture_in(const tine_world *world, fixture_kind kind, int32_t area_index) {
    TINE_EACH (world, fixture, it, entity)
        if (it->kind == kind && it->area == area_index)
            return entity;
    return (tine_entity){0};
}

bool is_on(const tine_world *world, tine_entity thing) {
    const tine_interactable *it = TINE_GET(world, thing, tine_interactable);
    return it && it->on;
}

static void fill_chest(const setup *rules, tine_interactable *chest, const char *name) {
    for (const hoard *each = rules->hoards; each < rules->hoards + rules->hoard_count; each++) {
        if (strcmp(each->chest, name) != 0)
            continue;
        memcpy(chest->gives, each->holds, sizeof chest->gives);
        chest->give_count = each->count;
    }
}

void furnish_keep(tine_world *world) {
    const setup *rules = TINE_SETUP(world, setup);
    const tine_model *level = level_model(world);
    tine_spawn_level(world, rules->level, tine_transform_at((tine_vec3){0}));
    tine_entity ground = tine_spawn(world);
    TINE_ADD(world, ground, tine_transform);
    TINE_ADD(world, ground, tine_nav_tile)->navmesh = rules->navmesh;
    for (const furnishing *each = rules->furnishings; each < rules->furnishings + rules->furnishing_count; each++) {
        for (int32_t node = -1; (node = tine_level_marker(level, each->marker, node)) >= 0;) {
            tine_entity entity = tine_spawn_placed(world, each->prefab, marker_place(world, node));
            fixture *it = TINE_GET(world, entity, fixture);
            it->area = area_of_marker(level, node);
            it->hard = tine_model_property(level, node, "hard");
            tine_interactable *chest = TINE_GET(world, entity, tine_interactable);
            const char *name = tine_model_property(level, node, "name");
            if (chest && name)
                fill_chest(rules, chest, name);
        }
    }
}

// A shut gate or door is as solid as its blocker is large.
static void fit_way_through(tine_world *world, tine_entity entity) {
    tine_nav_blocker *blocker = TINE_GET(world, entity, tine_nav_blocker);
    if (!blocker || blocker->open == is_on(world, entity))
        return;
    blocker->open = !blocker->open;
    if (blocker->open) {
        tine_remove(world, entity, &tine_body_type);
        return;
    }
    tine_shape *shape = &TINE_ADD(world, entity, tine_body)->shape;
    shape->size = blocker->size;
    shape->offset = blocker->offset;
}

void tend_fixtures(tine_world *world) {
    TINE_EACH_EVENT (world, tine_interact_event, used) {
        const fixture *it = TINE_GET(world, used->thing, fixture);
        if (!it || used->deed != TINE_INTERACT_USED)
            continue;
        tine_animate_afresh(world, used->user, "interact");
        if (it->kind == CHEST)
            score(world, CHEST_OPENED, used->thing, TINE_SETUP(world, setup)->chest_points);
        if (it->kind == LEVER)
            tine_switch(world, fixture_in(world, GATE, it->area), true);
    }
    TINE_EACH_EVENT (world, tine_break_event, broke)
        TINE_STATE_OF(world, tine_standing)->score += TINE_SETUP(world, setup)->urn_points;
    TINE_EACH (world, fixture, it, entity) {
        tine_health *straw = TINE_GET(world, entity, tine_health);
        if (straw && it->kind != URN)
            straw->lost = 0;
        if (it->kind == GATE || it->kind == DOOR)
            fit_way_through(world, entity);
    }
}

void pass_gate(tine_world *world) {
    quest *it = TINE_STATE_OF(world, quest);
    tine_entity gate = fixture_in(world, GATE, it->area);
    if (!is_on(world, gate) || it->area + 1 >= TINE_SETUP(world, setup)->area_count || tine_is_dead(world, it->hero))
        return;
    const tine_transform *place = TINE_GET(world, gate, tine_transform);
    tine_vec3 gap = tine_vec3_sub(tine_position_of(world, it->hero), place->position);
    if (tine_quat_rotate(tine_quat_inverse(place->rotation), gap).z < gate_depth ||
        tine_vec3_length(gap) > gate_surroundings)
        return;
    if (it->area++ == 0) {
        take_keep_kit(world);
        tine_switch(world, gate, false);
    }
    tine_entity checkpoint = fixture_in(world, CHECKPOINT, it->area);
    tine_switch(world, checkpoint, true);
    refresh_hero(world);
    const setup *rules = TINE_SETUP(world, setup);
    int32_t lives_back = tine_clamp_int(rules->handicaps[rules->difficulty].lives - it->lives, 0, rules->shrine_lives);
    it->lives += lives_back;
    announce(world, AREA_ENTERED, checkpoint, lives_back);
    begin_encounter(world);
}

bool next_waypoint(const tine_world *world, tine_vec3 *place) {
    const quest *it = TINE_STATE_OF(world, quest);
    const lesson *taught = lesson_now(world);
    tine_entity lever = fixture_in(world, LEVER, it->area), gate = fixture_in(world, GATE, it->area);
    if (taught)
        *place = marker_place(world, find_marker(level_model(world), "lesson", -1, taught->marker)).position;
    else if (it->cleared && gate.generation)
        *place = tine_position_of(world, lever.generation && !is_on(world, lever) ? lever : gate);
    return taught || (it->cleared && gate.generation);
}
