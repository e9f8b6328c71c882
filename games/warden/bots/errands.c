// What to do between fights: lessons, chests, gear, and the way on.
#include "squire.h"

static const float arm_length = 1.3f, behind_a_door = 10, pickup_detour = 12;

static bool trap_lies_ahead(const squire *it) {
    tine_vec3 ahead = tine_along(it->position, it->way, 1.5f);
    TINE_EACH (it->world, tine_hazard, trap, entity)
        if (tine_vec3_distance(ahead, tine_position_of(it->world, entity)) < 2.2f)
            return true;
    return false;
}

// Where the navmesh ends it goes straight on: over hurdles, up and down ledges, and through traps.
void travel(squire *it, tine_vec3 goal) {
    const tine_mover *mover = TINE_GET(it->world, it->hero, tine_mover);
    tine_nav_path path;
    bool cut_off = tine_nav_find_path(it->world, it->position, goal, &path) != TINE_NAV_ARRIVED;
    bool leaping = !mover->grounded && (cut_off || goal.y > it->position.y - 0.5f) && mover->late_jump_ticks == 0;
    it->way = tine_flat_way(it->position, goal);
    if (leaping && mover->velocity.y < 0.5f && mover->air_jumps_made == 0 && goal.y > it->position.y)
        press(it, TINE_HERO_JUMP);
    if (cut_off && path.length < 0.7f && mover->grounded) {
        press(it, trap_lies_ahead(it) ? TINE_HERO_ROLL : TINE_HERO_JUMP);
        return;
    }
    for (int32_t i = 1; i < path.point_count && !(leaping && cut_off); i++) {
        if (tine_flat_distance(path.points[i], it->position) > 0.25f) {
            it->way = tine_flat_way(it->position, path.points[i]);
            break;
        }
    }
    if (!cut_off && path.length > 12 && tine_stamina_share(it->world, it->hero) > (it->skill.thorough ? 0.6f : 1) &&
        tine_bot_whim(it->world, 3, 1) < 0.6f)
        hold(it, TINE_HERO_SPRINT);
}

static tine_vec3 in_front_of(const squire *it, tine_entity thing, float distance) {
    return tine_transform_point(TINE_GET(it->world, thing, tine_transform), (tine_vec3){0, 0, distance});
}

static void use(squire *it, tine_entity thing, float side) {
    tine_vec3 stand = in_front_of(it, thing, side * arm_length);
    if (tine_same(tine_interaction_for(it->world, it->hero).thing, thing) &&
        TINE_GET(it->world, it->hero, tine_mover)->grounded)
        press(it, TINE_HERO_INTERACT);
    else if (tine_vec3_distance(stand, it->position) > 0.6f)
        travel(it, stand);
    else
        it->way = tine_flat_way(it->position, tine_position_of(it->world, thing));
}

static bool loot(squire *it, int32_t area_index) {
    tine_entity door = fixture_in(it->world, DOOR, area_index);
    const tine_interactable *lock = TINE_GET(it->world, door, tine_interactable);
    bool shut = lock && !lock->on;
    if (shut && tine_inventory_count(it->world, it->hero, lock->needs) > 0) {
        use(it, door, -1);
        return true;
    }
    TINE_EACH (it->world, fixture, each, chest) {
        if (each->kind != CHEST || each->area != area_index || is_on(it->world, chest) ||
            (each->hard && !it->skill.thorough) ||
            (shut &&
             tine_flat_distance(tine_position_of(it->world, door), tine_position_of(it->world, chest)) < behind_a_door))
            continue;
        use(it, chest, 1);
        return true;
    }
    return false;
}

// By the length of the walk, which only shrinks on the way there.
static bool gather(squire *it) {
    float least = pickup_detour;
    tine_vec3 goal = {0};
    TINE_EACH (it->world, tine_pickup, pickup, entity) {
        tine_vec3 place = tine_position_of(it->world, entity);
        tine_nav_path path;
        if (tine_vec3_distance(place, it->position) < least &&
            tine_inventory_room(it->world, it->hero, pickup->items[0].item) > 0 &&
            tine_nav_find_path(it->world, it->position, place, &path) == TINE_NAV_ARRIVED && path.length < least) {
            least = path.length;
            goal = place;
        }
    }
    if (least < pickup_detour && least > 0.4f)
        travel(it, goal);
    return least < pickup_detour;
}

static void learn(squire *it, deed wanted) {
    tine_entity dummy = fixture_in(it->world, DUMMY, 0), target = fixture_in(it->world, TARGET, 0);
    if (!dummy.generation || !target.generation)
        return;
    tine_vec3 marker = {0}, straw = tine_position_of(it->world, dummy);
    next_waypoint(it->world, &marker);
    bool practising = wanted == DEED_LOCK || wanted == DEED_STRIKE;
    if (!practising)
        lock_on(it, (tine_entity){0});
    if (practising && tine_vec3_distance(straw, it->position) < 6) {
        lock_on(it, dummy);
        strike(it, dummy);
    } else if (wanted == DEED_LOOT) {
        loot(it, 0);
    } else if (wanted == DEED_SHOOT && tine_flat_distance(marker, it->position) < 1) {
        shoot(it, tine_position_of(it->world, target));
    } else if (wanted == DEED_SHOOT) {
        travel(it, marker);
    } else if (wanted == DEED_ROLL || wanted == DEED_CLEAR) {
        travel(it, marker_place(it->world, find_post(level_model(it->world), 0, area_now(it->world)->foes)).position);
    } else if (practising && fabsf(straw.y - it->position.y) < 0.1f) {
        travel(it, in_front_of(it, dummy, 2));
    } else {
        travel(it, marker_place(it->world, find_marker(level_model(it->world), "lesson", 0, "melee")).position);
    }
}

void run_errands(squire *it) {
    const quest *now = TINE_STATE_OF(it->world, quest);
    const lesson *taught = lesson_now(it->world);
    tine_entity lever = fixture_in(it->world, LEVER, now->area), gate = fixture_in(it->world, GATE, now->area);
    if (taught && !now->cleared) {
        learn(it, taught->deed);
        return;
    }
    lock_on(it, (tine_entity){0});
    if (!gate.generation || !now->cleared || gather(it) || loot(it, now->area))
        return;
    if (is_on(it->world, gate))
        travel(it, in_front_of(it, gate, 2.5f));
    else if (lever.generation)
        use(it, lever, 1);
}

static float worth(const tine_item *item) {
    float sum = 0;
    for (int32_t i = 0; item && i < item->modifier_count; i++)
        sum += item->modifiers[i].bonus + 50 * (item->modifiers[i].factor - 1);
    return sum;
}

void look_after_itself(squire *it) {
    const tine_health *health = TINE_GET(it->world, it->hero, tine_health);
    const tine_inventory *bag = TINE_GET(it->world, it->hero, tine_inventory);
    bool pressed = TINE_COUNT(it->world, foe) > 0;
    if (pressed && tine_health_left(health) < it->skill.thirst * health->max && potion_to_drink(it->world).id)
        press(it, DRINK);
    for (const tine_stack *stack = bag->stacks; stack < bag->stacks + bag->stack_count && it->skill.thorough; stack++) {
        const tine_item *item = TINE_LOOK_UP(it->world, tine_item, stack->item);
        bool better = item->slot.id && worth(item) > worth(TINE_LOOK_UP(it->world, tine_item,
                                                                        tine_worn_in(it->world, it->hero, item->slot)));
        const tine_statuses *statuses = TINE_GET(it->world, it->hero, tine_statuses);
        bool bracing = item->status.id && the_boss(it->world).generation && health->lost > 0.3f * health->max &&
                       statuses && !tine_status_on(statuses, item->status);
        if (better || bracing)
            it->input->command = (tine_command){TINE_COMMAND_USE_ITEM, .subject = stack->item};
    }
}
