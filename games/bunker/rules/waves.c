// Each room that the hero enters gets the next wave, which comes while the hero is there.
#include "systems.h"

#include <string.h>

static const float vent_radius = 0.45f, prize_gap = 1.6f;

static const wave *wave_numbered(const setup *rules, int32_t number, int32_t *round) {
    int32_t beyond = number - 1 - rules->wave_count;
    *round = beyond < 0 ? 0 : 1 + beyond / rules->repeated_waves;
    return &rules->waves[beyond < 0 ? number - 1
                                    : rules->wave_count - rules->repeated_waves + beyond % rules->repeated_waves];
}

wave wave_at(const tine_world *world, tine_cell cell) {
    const setup *rules = TINE_SETUP(world, setup);
    int32_t number = visit_at(world, cell).wave;
    if (number < 1)
        return (wave){0};
    int32_t round = 0;
    wave it = *wave_numbered(rules, number, &round);
    const room_kind *kind = kind_at(world, cell);
    for (int32_t i = 0; i < kind->guard_count && it.group_count < MAX_GROUPS; i++)
        it.groups[it.group_count++] = kind->guards[i];
    float size = rules->handicaps[rules->difficulty].crowd * (1 + rules->wave_growth * (float)round);
    for (int32_t i = 0; i < it.group_count; i++)
        it.groups[i].count = (int32_t)tine_clamp((float)it.groups[i].count * size + 0.5f, 1, 1e6f);
    return it;
}

static int32_t count_to_come(const wave *coming, const visit *room) {
    int32_t count = 0;
    for (int32_t i = 0; i < coming->group_count; i++)
        count += tine_clamp_int(coming->groups[i].count - room->spawned[i], 0, INT32_MAX);
    return count;
}

int32_t foes_to_come(const tine_world *world) {
    visit room = visit_at(world, hero_cell(world));
    wave coming = wave_at(world, hero_cell(world));
    return room.cleared ? 0 : count_to_come(&coming, &room);
}

int32_t foes_in_room(const tine_world *world) {
    int32_t count = 0;
    TINE_EACH (world, foe, it, entity)
        count += tine_same_cell(tine_cell_at(world, tine_position_of(world, entity)), hero_cell(world));
    return count;
}

static visit *hero_room(tine_world *world) {
    return TINE_GET(world, tine_room_at(world, hero_cell(world)), visit);
}

// By chance among those that are clear of the hero, or else the farthest.
static tine_vec3 choose_vent(tine_world *world) {
    const tine_model *model = tine_level_model(tine_world_data(world), layout_at(world, hero_cell(world))->level);
    tine_random *random = tine_world_random(world);
    tine_vec3 chosen = {0};
    float best = -INFINITY;
    for (int32_t node = -1; (node = tine_level_marker(model, "vent", node)) >= 0;) {
        tine_vec3 vent = tine_model_node_transform(model, node, NULL, 0).position;
        float spare = tine_vec3_distance(vent, hero_position(world)) - TINE_SETUP(world, setup)->vent_clearance;
        float merit = spare < 0 ? spare : tine_random_between(random, 0, 1);
        chosen = merit > best ? vent : chosen;
        best = tine_max(best, merit);
    }
    chosen.x += tine_random_between(random, -vent_radius, vent_radius);
    chosen.z += tine_random_between(random, -vent_radius, vent_radius);
    return chosen;
}

static void raise_foe(tine_world *world, tine_ref prefab, tine_vec3 vent) {
    tine_entity entity = leave_at(world, prefab, vent);
    tine_vec3 way = tine_flat_way(vent, hero_position(world));
    TINE_GET(world, entity, tine_transform)->rotation = tine_quat_from_yaw(tine_atan2(way.x, way.z));
    TINE_EMIT(world, happening, FOE_ROSE, entity, vent, 0);
}

static void begin_wave(tine_world *world, visit *room) {
    room->entered = true;
    room->layout = layout_of(world, hero_cell(world));
    TINE_STATE_OF(world, tine_standing)->progress_tick = tine_now(world);
    if (room->layout.id == TINE_SETUP(world, setup)->first_layout.id) {
        room->cleared = true;
        return;
    }
    room->wave = ++TINE_STATE_OF(world, run)->rooms_entered;
    room->group_count = MAX_GROUPS;
    TINE_EMIT(world, happening, WAVE_BEGAN, .amount = foes_to_come(world));
}

void run_waves(tine_world *world) {
    visit *room = hero_room(world);
    if (!room->entered)
        begin_wave(world, room);
    if (room->cleared || tine_outcome_of(world) != TINE_RUNNING)
        return;
    wave coming = wave_at(world, hero_cell(world));
    float seconds = (float)room->ticks++ * tine_tick_seconds(world) - TINE_SETUP(world, setup)->wave_delay;
    int32_t crowd = TINE_COUNT(world, foe);
    for (int32_t i = 0; i < coming.group_count && seconds >= 0; i++) {
        // The first group opens at once, and the others half a turn later, so that a lone brute comes midway.
        float due = (float)coming.groups[i].count * seconds / coming.seconds + (i == 0 ? 1 : 0.5f);
        for (; room->spawned[i] < coming.groups[i].count && (float)room->spawned[i] + 1 <= due && crowd < MAX_FOES;
             room->spawned[i]++, crowd++)
            raise_foe(world, coming.groups[i].foe, choose_vent(world));
    }
    run *it = TINE_STATE_OF(world, run);
    it->largest_crowd = crowd > it->largest_crowd ? crowd : it->largest_crowd;
}

void let_out_broods(tine_world *world) {
    TINE_EACH_EVENT (world, tine_mind_event, thought) {
        const brood *mother = TINE_GET(world, thought->entity, brood);
        if (!mother || strcmp(thought->state->name, "brood") != 0)
            continue;
        brood litter = *mother;
        tine_vec3 middle = tine_position_of(world, thought->entity);
        for (int32_t i = 0; i < litter.young.count && TINE_COUNT(world, foe) < MAX_FOES; i++) {
            tine_quat turn = tine_quat_from_yaw(2 * TINE_PI * (float)i / (float)litter.young.count);
            tine_vec3 place = middle;
            tine_nav_walk_line(world, middle,
                               tine_vec3_add(middle, tine_quat_rotate(turn, (tine_vec3){0, 0, litter.radius})), &place);
            raise_foe(world, litter.young.foe, place);
        }
    }
}

static void clear_room(tine_world *world, visit *room) {
    run *it = TINE_STATE_OF(world, run);
    room->cleared = true;
    it->rooms_cleared++;
    bool fell_here = tine_same_cell(tine_cell_at(world, it->last_fall), hero_cell(world));
    tine_vec3 place = fell_here ? it->last_fall : hero_position(world);
    leave_at(world, wave_at(world, hero_cell(world)).reward, place);
    tine_vec3 beside = place;
    tine_nav_walk_line(world, place, tine_along(place, tine_flat_way(place, hero_position(world)), prize_gap), &beside);
    score(world, ROOM_CLEARED, leave_at(world, prize_at(world, hero_cell(world)), beside), place,
          TINE_SETUP(world, setup)->room_points);
}

void end_room_or_run(tine_world *world) {
    run *it = TINE_STATE_OF(world, run);
    tine_standing *standing = TINE_STATE_OF(world, tine_standing);
    if (standing->outcome == TINE_WON && tine_world_input(world, 0)->command.kind == ORDER_KEEP_GOING) {
        it->endless = true;
        *standing = (tine_standing){TINE_RUNNING, standing->score, tine_now(world)};
    }
    if (standing->outcome == TINE_WON)
        tine_protect(world, it->hero, 2);
    if (standing->outcome != TINE_RUNNING)
        return;
    visit *room = hero_room(world);
    if (tine_is_dead(world, it->hero))
        standing->outcome = TINE_LOST;
    else if (!room->cleared && foes_to_come(world) == 0 && foes_in_room(world) == 0)
        clear_room(world, room);
    if (standing->outcome == TINE_RUNNING && !it->endless &&
        it->rooms_cleared >= TINE_SETUP(world, setup)->rooms_to_win) {
        standing->outcome = TINE_WON;
        tine_protect(world, it->hero, 2);
    }
}
