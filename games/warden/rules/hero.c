// What the hero does beyond the kit's steering: the belt, what is found, and being knocked out.
#include "systems.h"

static const float checkpoint_clearance = 1.5f, deepest_fall = 20;

tine_entity the_hero(const tine_world *world) {
    return TINE_STATE_OF(world, quest)->hero;
}

static tine_transform place_of_return(const tine_world *world) {
    int32_t area_index = TINE_STATE_OF(world, quest)->area;
    tine_transform place =
        marker_place(world, find_marker(level_model(world), area_index ? "checkpoint" : "start", area_index, NULL));
    place.position = tine_transform_point(&place, (tine_vec3){0, 0, area_index ? checkpoint_clearance : 0});
    if (area_index >
        0) // facing the way on, which also keeps the checkpoint's flame from between the camera and the hero
        place.rotation = marker_place(world, find_marker(level_model(world), "gate", area_index - 1, NULL)).rotation;
    return place;
}

void spawn_hero(tine_world *world) {
    const setup *rules = TINE_SETUP(world, setup);
    quest *it = TINE_STATE_OF(world, quest);
    it->hero = tine_spawn_placed(world, rules->hero, place_of_return(world));
    it->locker = tine_spawn_prefab(world, rules->keep_kit);
    it->lives = rules->handicaps[rules->difficulty].lives;
    TINE_GET(world, it->hero, tine_health)->max *= rules->handicaps[rules->difficulty].health;
}

void take_keep_kit(tine_world *world) {
    const quest *it = TINE_STATE_OF(world, quest);
    tine_inventory *bag = TINE_GET(world, it->hero, tine_inventory), yard_bag = *bag;
    tine_equipment *gear = TINE_GET(world, it->hero, tine_equipment), yard_gear = *gear;
    *bag = *TINE_GET(world, it->locker, tine_inventory);
    *gear = *TINE_GET(world, it->locker, tine_equipment);
    gear->bare_health = yard_gear.bare_health;
    *TINE_GET(world, it->locker, tine_inventory) = yard_bag;
    *TINE_GET(world, it->locker, tine_equipment) = yard_gear;
    tine_run_equipment(world);
}

static void top_up(tine_world *world, const tine_stack *least) {
    int32_t lacking = least->count - tine_inventory_count(world, the_hero(world), least->item);
    tine_inventory_give(world, the_hero(world), least->item, tine_clamp_int(lacking, 0, INT32_MAX));
}

static void hand_out_rations(tine_world *world) {
    const setup *rules = TINE_SETUP(world, setup);
    tine_entity hero = the_hero(world);
    const tine_outfit *outfit = TINE_GET(world, hero, tine_outfit);
    for (int32_t place = 0; place < outfit->gun_count; place++) {
        bool found =
            place == tine_gun_in_hand(world, hero) || tine_inventory_count(world, hero, outfit->guns[place].item) > 0;
        tine_ref ammo = TINE_LOOK_UP(world, tine_weapon, outfit->guns[place].weapon)->ammo;
        for (const tine_stack *ration = rules->rations; ration < rules->rations + rules->ration_count; ration++)
            if (found && ration->item.id == ammo.id)
                top_up(world, ration);
    }
}

// In the keep the bag is topped up to what it held at the gate, so that a second try is no harder than the first.
void refresh_hero(tine_world *world) {
    tine_entity hero = the_hero(world);
    TINE_GET(world, hero, tine_health)->lost = 0;
    TINE_GET(world, hero, tine_stamina)->spent = 0;
    if (TINE_STATE_OF(world, quest)->area == 0)
        return;
    const tine_inventory *kit =
        tine_prefab_part(TINE_LOOK_UP(world, tine_prefab, TINE_SETUP(world, setup)->keep_kit), &tine_inventory_type);
    for (const tine_stack *stack = kit->stacks; stack < kit->stacks + kit->stack_count; stack++)
        top_up(world, stack);
}

// The one that comes nearest to what is lost.
tine_ref potion_to_drink(const tine_world *world) {
    const tine_inventory *bag = TINE_GET(world, the_hero(world), tine_inventory);
    float lost = TINE_GET(world, the_hero(world), tine_health)->lost, least = INFINITY;
    tine_ref best = {0};
    for (const tine_stack *stack = bag->stacks; stack < bag->stacks + bag->stack_count; stack++) {
        float healing = TINE_LOOK_UP(world, tine_item, stack->item)->healing;
        if (healing > 0 && fabsf(healing - lost) < least) {
            least = fabsf(healing - lost);
            best = stack->item;
        }
    }
    return best;
}

void use_belt(tine_world *world) {
    const tine_input *input = tine_world_input(world, 0);
    tine_entity hero = the_hero(world);
    tine_obey_item_command(world, hero, &input->command);
    if (!tine_can_act(world, hero))
        return;
    if (tine_pressed(input, DRINK))
        tine_use_item(world, hero, potion_to_drink(world));
    if (tine_pressed(input, HOLSTER))
        tine_toggle_blade(world, hero);
    if (tine_pressed(input, NEXT_GUN) != tine_pressed(input, PREVIOUS_GUN))
        tine_next_gun(world, hero, tine_pressed(input, NEXT_GUN) ? 1 : -1);
    const tine_outfit *outfit = TINE_GET(world, hero, tine_outfit);
    for (int32_t place = 0; place < outfit->gun_count; place++)
        if (tine_pressed(input, FIRST_GUN + place) && tine_inventory_count(world, hero, outfit->guns[place].item) > 0)
            tine_equip(world, hero, outfit->guns[place].item);
}

// A gun goes into the hand, and anything else onto a bare slot: a swap is the player's to choose.
static void try_on(tine_world *world, tine_entity hero, tine_ref found) {
    const tine_item *item = TINE_LOOK_UP(world, tine_item, found);
    const tine_outfit *outfit = TINE_GET(world, hero, tine_outfit);
    bool wanted = item->kind == TINE_ITEM_EQUIPMENT && !tine_worn_in(world, hero, item->slot).id;
    for (int32_t place = 0; place < outfit->gun_count; place++)
        wanted |= outfit->guns[place].item.id == found.id;
    if (wanted)
        tine_equip(world, hero, found);
}

static void return_to_checkpoint(tine_world *world) {
    quest *it = TINE_STATE_OF(world, quest);
    tine_transform place = place_of_return(world);
    tine_body_teleport(world, it->hero, place.position, place.rotation);
    TINE_GET(world, it->hero, tine_mover)->velocity = (tine_vec3){0};
    TINE_GET(world, it->hero, tine_steering)->view = (tine_vec3){0};
    tine_animate(world, it->hero, "move");
    refresh_hero(world);
    hand_out_rations(world);
    it->pause_ticks = 0;
    if (!it->cleared)
        begin_encounter(world);
    announce(world, HERO_RETURNED, it->hero, 0);
}

// The yard costs no life.
static void lie_down(tine_world *world) {
    quest *it = TINE_STATE_OF(world, quest);
    if (it->pause_ticks++ == 0) {
        it->knock_outs++;
        it->lives -= it->area > 0;
        announce(world, KNOCKED_OUT, it->hero, 0);
    }
    if (it->pause_ticks <= tine_ticks(world, TINE_SETUP(world, setup)->down_seconds))
        return;
    if (it->lives > 0)
        return_to_checkpoint(world);
    else
        TINE_STATE_OF(world, tine_standing)->outcome = TINE_LOST;
}

void tend_hero(tine_world *world) {
    const setup *rules = TINE_SETUP(world, setup);
    quest *it = TINE_STATE_OF(world, quest);
    TINE_EACH_EVENT (world, tine_hurt_event, hurt) {
        if (!tine_same(hurt->target, it->hero)) {
            TINE_STATE_OF(world, tine_standing)->progress_tick = tine_now(world);
            continue;
        }
        it->harm_taken += hurt->dealt;
        tine_protect(world, it->hero, tine_ticks(world, rules->mercy));
    }
    TINE_EACH_EVENT (world, tine_fire_event, shot)
        if (tine_same(shot->shooter, it->hero))
            tine_make_noise(world, it->hero, tine_position_of(world, it->hero), rules->gunshot_noise);
    TINE_EACH_EVENT (world, tine_item_event, used)
        if (used->deed == TINE_ITEM_USED)
            tine_animate_afresh(world, it->hero, "drink");
    TINE_EACH_EVENT (world, tine_interact_event, found)
        if (found->deed == TINE_INTERACT_GAVE)
            try_on(world, it->hero, found->item);
    if (tine_is_dead(world, it->hero)) {
        lie_down(world);
    } else if (tine_position_of(world, it->hero).y < -deepest_fall) {
        it->falls++;
        return_to_checkpoint(world);
    }
}
