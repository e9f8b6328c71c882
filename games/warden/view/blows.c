// What answers a blow, a shot or a block.
#include "view.h"

static const float legible_distance = 6, smallest_words = 0.4f; // words keep about the size that they have there
static const float heavy_blow = 25;
// Words take turns at these, to either side of the health bar and the name.
static const tine_vec2 slots[] = {{0.75f, 0}, {-0.75f, 0}, {1.05f, -0.42f}, {-1.05f, -0.42f}};

tine_popup *say_over(view *it, tine_entity entity, tine_color color, const char *text) {
    const look *style = look_of(it->frame->world, entity);
    tine_vec3 at = tine_raised(tine_position_of(it->frame->world, entity), style ? style->height * 0.6f : 1);
    float size = tine_max(tine_vec3_distance(at, it->frame->camera.position) / legible_distance, smallest_words);
    tine_vec2 slot = slots[it->show.popups.next % TINE_LENGTH(slots)];
    at = tine_along(at, tine_camera_right(&it->frame->camera), slot.x * size);
    tine_popup *said = tine_popups_add(&it->show.popups, tine_raised(at, slot.y * size), color, "%s", text);
    said->size = size;
    return said;
}

static void show_harm(view *it, const tine_hurt_event *hurt) {
    const tine_world *world = it->frame->world;
    if (!TINE_GET(world, hurt->target, tine_transform))
        return;
    tine_flashes_hit(&it->show.flashes, hurt->target);
    if (tine_same(hurt->target, hero_of(it))) {
        flourish_at(it, it->style.moments.wounded, tine_middle_of(world, hurt->target));
        it->show.wound = 1;
        return;
    }
    if (tine_same(hurt->damage.source, hero_of(it)))
        it->show.hit = 1;
    // The pellets of one shot make one number, which the last of them shows.
    float dealt = 0;
    const tine_hurt_event *last = hurt;
    TINE_EACH_EVENT (world, tine_hurt_event, each)
        if (tine_same(each->target, hurt->target)) {
            dealt += each->dealt;
            last = each;
        }
    if (last != hurt || dealt < 0.5f)
        return;
    const tine_theme *theme = tine_ui_theme(it->frame->ui);
    say_over(it, hurt->target, dealt >= heavy_blow ? theme->accent : theme->text, tine_say("%.0f", (double)dealt).text)
        ->size *= dealt >= heavy_blow ? 1.45f : 1;
}

static void show_block(view *it, const tine_block_event *block) {
    const moments *cues = &it->style.moments;
    tine_frame_flourish(it->frame,
                        block->broke     ? cues->guard_broke
                        : block->parried ? cues->parried
                                         : cues->blocked,
                        (tine_effect_place){block->point, tine_vec3_scale(block->direction, -1), 1, TINE_WHITE});
    if (block->parried)
        say_over(it, block->entity, tine_ui_theme(it->frame->ui)->accent, "Parried!");
    else if (block->broke == tine_same(block->entity, hero_of(it))) // a stunned enemy has a sign of its own
        say_over(it, block->entity, tine_ui_theme(it->frame->ui)->text, block->broke ? "Guard broken!" : "Blocked")
            ->size *= 0.65f;
}

void react_to_blows(view *it) {
    const tine_world *world = it->frame->world;
    tine_gunfire_react(&it->gunfire, it->frame);
    TINE_EACH (world, tine_melee, melee, entity)
        if (look_of(world, entity))
            tine_trails_follow(&it->show.trails, world, entity, &look_of(world, entity)->blade);
    TINE_EACH_EVENT (world, tine_melee_hit_event, hit) {
        const look *target = look_of(world, hit->target);
        if (target && hit->result == TINE_BLOW_HURT)
            tine_frame_flourish(it->frame, target->struck, (tine_effect_place){hit->point, hit->normal, 1, TINE_WHITE});
    }
    TINE_EACH_EVENT (world, tine_shot_event, shot)
        if (shot->result == TINE_BLOW_HURT && !tine_same(shot->target, hero_of(it)))
            tine_frame_flourish(it->frame, it->style.moments.shot,
                                (tine_effect_place){shot->point, shot->normal, 1, TINE_WHITE});
    TINE_EACH_EVENT (world, tine_hurt_event, hurt)
        show_harm(it, hurt);
    TINE_EACH_EVENT (world, tine_block_event, block)
        show_block(it, block);
    TINE_EACH_EVENT (world, tine_fire_event, fired)
        if (tine_same(fired->shooter, hero_of(it)))
            it->show.recoil = 1;
    TINE_EACH_EVENT (world, tine_dry_fire_event, click) {
        flourish_at(it, it->style.moments.dry, tine_position_of(world, click->shooter));
        tine_ui_toast(it->frame->ui, "Out of ammunition");
    }
}
