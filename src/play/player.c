#include "tine/player.h"

#include "world/storage.h"

static const tine_field player_fields[] = {
    TINE_FIELD(tine_player, deepest_fall, .initial = "20", .min = 0.1, .max = 1e6, .unit = "m",
               .help = "So far below its home, it is put back there."),
    TINE_FIELD(tine_player, short_jump, .initial = "1", .max = 1,
               .help = "Letting go of jump slows its rise to this share of the jump's speed."),
    TINE_FIELD(tine_player, home, .runtime = true, .in_world = true, .unit = "m", .help = "Where it began."),
    TINE_FIELD(tine_player, has_home, .runtime = true, .help = "False until its first tick."),
    TINE_FIELD(tine_player, falls, .runtime = true, .help = "How often it has fallen that far."),
};
const tine_type tine_player_type =
    TINE_TYPE(tine_player, TINE_COMPONENT, "player", player_fields, .help = "The character that the player controls.",
              .needs = TINE_TYPES(&tine_transform_type));

tine_entity tine_the_player(const tine_world *world) {
    tine_rows players = tine_rows_of(world, &tine_player_type);
    if (players.count > 0)
        return players.entities[0];
    // One that this very system has spawned, as `start` does, is in no rows yet.
    for (uint32_t slot = 0; world->changes.size > 0 && slot < world->slot_count; slot++)
        if (TINE_GET(world, ((tine_entity){slot, world->generations[slot]}), tine_player))
            return (tine_entity){slot, world->generations[slot]};
    return (tine_entity){0};
}

float tine_distance_to_player(const tine_world *world, tine_entity entity) {
    const tine_transform *place = TINE_GET(world, entity, tine_transform);
    const tine_mover *mover = TINE_GET(world, tine_the_player(world), tine_mover);
    if (!place || !mover)
        return INFINITY;
    tine_vec3 nearest = tine_position_of(world, tine_the_player(world));
    nearest.y = tine_clamp(place->position.y, nearest.y, nearest.y + tine_mover_height(mover));
    return tine_vec3_distance(nearest, place->position);
}

void tine_steer_player(tine_world *world) {
    tine_entity entity = tine_the_player(world);
    const tine_input *input = tine_world_input(world, 0);
    if (TINE_GET(world, entity, tine_first_person))
        tine_walk(world, entity,
                  &(tine_stroll){input->move, input->aim_direction, tine_held(input, TINE_HERO_SPRINT),
                                 tine_held(input, TINE_HERO_WALK), tine_pressed(input, TINE_HERO_JUMP)});
}

void tine_send_player_home(tine_world *world) {
    tine_entity entity = tine_the_player(world);
    tine_mover *mover = TINE_GET(world, entity, tine_mover);
    if (!mover || !TINE_GET(world, entity, tine_player)->has_home)
        return;
    tine_body_teleport(world, entity, TINE_GET(world, entity, tine_player)->home,
                       TINE_GET(world, entity, tine_transform)->rotation);
    mover->velocity = (tine_vec3){0};
}

static void cut_jump_short(const tine_input *input, const tine_player *player, tine_mover *mover) {
    bool thrown = mover->velocity.y > mover->jump_speed;
    if (tine_released(input, TINE_HERO_JUMP) && !tine_held(input, TINE_HERO_JUMP) && !mover->grounded && !thrown)
        mover->velocity.y = tine_min(mover->velocity.y, mover->jump_speed * player->short_jump);
}

void tine_tend_player(tine_world *world) {
    tine_entity entity = tine_the_player(world);
    tine_player *player = TINE_GET(world, entity, tine_player);
    tine_mover *mover = TINE_GET(world, entity, tine_mover);
    if (!mover)
        return;
    cut_jump_short(tine_world_input(world, 0), player, mover);
    if (!player->has_home)
        player->home = tine_position_of(world, entity);
    player->has_home = true;
    if (mover->grounded && tine_vec3_length(mover->velocity) > mover->speed / 4)
        TINE_STATE_OF(world, tine_standing)->progress_tick = tine_now(world);
    if (tine_position_of(world, entity).y < player->home.y - player->deepest_fall) {
        player->falls++;
        tine_send_player_home(world);
    }
}
