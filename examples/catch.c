// A whole game in one file: catch twenty falling stars. It gets the menus, saves, replays and every command.
#include <stdio.h>

#include <tine/game.h>

typedef struct star {
    float speed;
} star;

typedef struct basket {
    float x;
    int32_t misses;
} basket;

static const tine_field star_fields[] = {TINE_FIELD(star, speed, .unit = "m/s", .help = "Downward.")};
static const tine_type star_type = TINE_TYPE(star, TINE_COMPONENT, "star", star_fields);

static const tine_field basket_fields[] = {
    TINE_FIELD(basket, x, .unit = "m", .help = "Where it stands."),
    TINE_FIELD(basket, misses, .help = "The third ends the game."),
};
static const tine_type basket_type = TINE_TYPE(basket, TINE_STATE, "basket", basket_fields);

static void move_basket(tine_world *world) {
    basket *it = TINE_STATE_OF(world, basket);
    it->x = tine_clamp(it->x + 9 * tine_world_input(world, 0)->move.x * tine_tick_seconds(world), -4, 4);
}

static void drop_stars(tine_world *world) {
    if (tine_now(world) % tine_ticks(world, 1) != 0)
        return;
    tine_entity entity = tine_spawn(world);
    TINE_ADD(world, entity, star)->speed = 3;
    TINE_ADD(world, entity, tine_transform)->position =
        (tine_vec3){tine_random_between(tine_world_random(world), -4, 4), 5, 0};
}

static void catch_stars(tine_world *world) {
    basket *it = TINE_STATE_OF(world, basket);
    tine_standing *standing = TINE_STATE_OF(world, tine_standing);
    TINE_EACH (world, star, falling, entity) {
        tine_vec3 *position = &TINE_GET(world, entity, tine_transform)->position;
        position->y -= falling->speed * tine_tick_seconds(world);
        if (position->y > 0)
            continue;
        if (fabsf(position->x - it->x) < 0.8f)
            standing->score++;
        else
            it->misses++;
        standing->outcome = it->misses >= 3 ? TINE_LOST : standing->score >= 20 ? TINE_WON : TINE_RUNNING;
        standing->progress_tick = tine_now(world);
        tine_destroy(world, entity);
    }
}

static void chase_lowest(const tine_world *world, int32_t player, tine_input *input) {
    (void)player;
    float lowest = INFINITY;
    TINE_EACH (world, tine_transform, place, entity) {
        if (place->position.y < lowest)
            input->move.x = tine_clamp(4 * (place->position.x - TINE_STATE_OF(world, basket)->x), -1, 1);
        lowest = tine_min(lowest, place->position.y);
    }
}

static void draw(void *state, tine_frame *frame) {
    (void)state;
    frame->camera = tine_camera_look_at((tine_vec3){0, 4, 10}, (tine_vec3){0, 2, 0});
    tine_draw_ring(frame->list, (tine_vec3){TINE_STATE_OF(frame->world, basket)->x, 0, 0}, 0.8f, 0.15f,
                   tine_rgb(0x8a4a1c));
    TINE_EACH (frame->world, star, falling, entity)
        tine_draw_sprite(frame->list, &(tine_sprite){TINE_SPRITE_STAR, tine_frame_transform(frame, entity).position,
                                                     .size = 1.2f, .color = tine_rgb(0xffc83d), .glow = 1});
}

static void hud(void *state, tine_frame *frame) {
    (void)state;
    char text[48];
    snprintf(text, sizeof text, "%d of 20 caught", (int)TINE_STATE_OF(frame->world, tine_standing)->score);
    tine_ui_label(frame->ui, tine_rect_inset(tine_ui_screen(frame->ui), 20, 20), text, TINE_TOP);
}

int main(int argc, char **argv) {
    const tine_rules rules = {.name = "catch",
                              .types = TINE_TYPES(&star_type, &basket_type),
                              .systems = TINE_SYSTEMS(move_basket, drop_stars, catch_stars)};
    const tine_game game = {
        .title = "Catch",
        .rules = &rules,
        .bots = (const tine_bot[]){{"idle", NULL}, {"expert", chase_lowest}, {NULL, NULL}},
        .view = {.controls.move = {"menu_left", "menu_right", "menu_down", "menu_up"}, .draw = draw, .hud = hud},
    };
    return tine_main(&game, argc, argv);
}
