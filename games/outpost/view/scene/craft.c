// The craft, the camera that goes with it, and all that shows how fast and how high it is.
#include "../view.h"

enum { FANS = 4, STREAKS = 70 };

static const float spool_rate = 2.5f, idle_power = 0.55f, recoil_time = 0.35f, recoil_travel = 0.4f, title_bank = 0.2f;
static const float approach_pace = 0.4f;
static const tine_vec3 up = {0, 1, 0}, across = {1, 0, 0};

void stage_camera(view *it, tine_vec3 eye, tine_vec3 target, float field_of_view) {
    it->frame->camera = tine_camera_look_at(eye, target);
    it->frame->camera.field_of_view = field_of_view;
    it->frame->camera.near = 0.5f;
    it->frame->camera.far = TINE_DEF(it->frame->data, tine_chase, it->style.chase)->far;
}

void fly_behind_title(view *it) {
    const fly_by *route = &it->style.title;
    float angle = route->start + tine_turned_by(it->clock, route->speed / route->radius);
    float sway = sinf(tine_turned_by(it->clock, 0.7f)), heave = sinf(tine_turned_by(it->clock, 1.1f));
    tine_transform path = tine_transform_at(tine_along(route->center, tine_ahead_of(angle), route->radius));
    path.rotation = tine_quat_from_yaw(angle + TINE_PI / 2);
    flight *craft = &it->show.craft;
    *craft = (flight){path, tine_vec3_scale(tine_ahead_of(angle + TINE_PI / 2), route->speed), .power = 1, .push = 1};
    craft->place.position.y += 0.25f * heave;
    craft->place.rotation = tine_quat_mul(path.rotation, tine_quat_from_angles(0.14f, 0, -title_bank + 0.07f * sway));
    stage_camera(it, tine_transform_point(&path, route->eye), tine_transform_point(&path, route->target),
                 route->field_of_view);
}

static tine_ref chase_now(view *it, const tine_hover *hover) {
    bool leaving = TINE_GET(it->frame->world, expedition_of(it)->craft, tine_vehicle)->leaving;
    bool slow = tine_vec3_length(tine_flat(it->show.craft.velocity)) < approach_pace * hover->cruise_speed;
    if (!slow || hover->landed || hover->stick.collective > 0 || it->show.tension >= 1)
        it->show.approaching = false;
    else if (hover->stick.collective < 0 || leaving)
        it->show.approaching = true;
    return it->show.approaching ? it->style.approach : it->style.chase;
}

void follow_craft(view *it) {
    tine_frame *frame = it->frame;
    const tine_world *world = frame->world;
    tine_entity entity = expedition_of(it)->craft;
    const tine_hover *hover = TINE_GET(world, entity, tine_hover);
    const tine_turret *turret = TINE_GET(world, entity, tine_turret);
    tine_frame_ride(frame, &it->show.camera,
                    &(tine_riding){expedition_of(it)->hero, it->style.eyes, chase_now(it, hover)});
    it->followed = true;
    flight *craft = &it->show.craft;
    float power = !is_aboard(world) || tine_is_dead(world, entity) ? 0 : hover->landed ? idle_power : 1;
    craft->place = tine_frame_transform(frame, entity);
    craft->velocity = TINE_GET(world, entity, tine_body)->velocity;
    craft->power = tine_damp(craft->power, power, spool_rate, frame->world_seconds);
    craft->push = tine_damp(craft->push, tine_clamp(hover->stick.cyclic.y, 0, 1), 2 * spool_rate, frame->world_seconds);
    craft->yaw = turret->yaw;
    float dip = tine_clamp(-tine_quat_rotate(craft->place.rotation, (tine_vec3){0, 0, 1}).y, 0, hover->max_tilt);
    float hidden = (1 - it->style.craft.shown_dip) * dip;
    craft->place.rotation = tine_quat_mul(craft->place.rotation, tine_quat_about(across, -hidden));
    craft->pitch = turret->pitch + hidden * cosf(turret->yaw);
    craft->flash = tine_flash_of(&it->show.flashes, entity);
}

static void draw_hull(view *it, const tine_model *model) {
    const flight *craft = &it->show.craft;
    it->show.fans =
        tine_wrap_angle(it->show.fans + it->style.craft.fan_speed * craft->power * it->frame->world_seconds);
    tine_count_down(&it->show.recoil, recoil_time, it->frame->world_seconds);
    tine_node_pose poses[FANS + 2] = {[FANS] = turned_node(model, "turret", up, craft->yaw),
                                      turned_node(model, "barrel", across, craft->pitch)};
    poses[FANS + 1].offset.position = tine_quat_rotate(
        poses[FANS + 1].offset.rotation, (tine_vec3){0, 0, -recoil_travel * it->show.recoil * it->show.recoil});
    for (int32_t i = 0; i < FANS; i++)
        poses[i] =
            turned_node(model, tine_say("fan_%d", i + 1).text, up, (i % 2 ? -it->show.fans : it->show.fans) + (float)i);
    tine_instance instance = tine_instance_of(model, craft->place);
    instance.poses = poses;
    instance.pose_count = TINE_LENGTH(poses);
    instance.flash = tine_color_fade(TINE_WHITE, craft->flash * (it->frame->settings->reduce_flashing ? 0.2f : 0.7f));
    tine_draw_instance(it->frame->list, &instance);
}

static void draw_exhaust(const view *it, float side) {
    const flight *craft = &it->show.craft;
    const craft_look *style = &it->style.craft;
    float waver = it->frame->settings->reduce_flashing ? 0 : 0.1f * sinf(tine_turned_by(it->clock, 47) + side);
    float length = craft->power * (0.3f + 1.7f * craft->push) * (1 + waver);
    tine_vec3 back = tine_quat_rotate(craft->place.rotation, (tine_vec3){0, 0, -1});
    tine_vec3 nozzle =
        tine_transform_point(&craft->place, (tine_vec3){style->exhaust.x * side, style->exhaust.y, style->exhaust.z});
    for (int32_t core = 0; core < 2; core++) {
        float share = core ? 0.5f : 1;
        tine_draw_sprite(it->frame->list,
                         &(tine_sprite){TINE_SPRITE_DOT, tine_along(nozzle, back, 0.15f + length * share / 2),
                                        .size = (0.6f + 0.3f * craft->push) * craft->power * share,
                                        .stretch = tine_vec3_scale(back, length * share),
                                        .color = core ? TINE_WHITE : style->flame, .glow = 0.8f});
    }
}

// What is straight below: a deck or a roof, else the ground or the sea.
static tine_land_spot floor_below(const view *it) {
    tine_vec3 at = it->show.craft.place.position;
    tine_land_spot spot = tine_land_under(&it->land, at);
    if (spot.water_depth > 0) {
        spot.point.y += spot.water_depth;
        spot.normal = up;
    }
    tine_contact hit;
    if (tine_cast_ray(it->frame->world, at, spot.point,
                      (tine_filter){.skip_layers = ~TINE_LAYER_BIT(TINE_LAYER_SCENERY)}, &hit))
        spot.point = hit.point;
    return spot;
}

static void draw_downwash(const view *it) {
    const tine_frame *frame = it->frame;
    const craft_look *style = &it->style.craft;
    const flight *craft = &it->show.craft;
    tine_land_spot below = floor_below(it);
    float height = craft->place.position.y - below.point.y, faint = 1 / (1 + height / 60);
    tine_draw_decal(frame->list,
                    &(tine_decal){TINE_DECAL_DOT, below.point, below.normal, style->blot_size / sqrtf(faint),
                                  .color = tine_color_fade(style->blot, faint)});

    float wash = tine_smoothstep(idle_power, 1, craft->power) * tine_max(1 - height / style->wash_height, 0);
    tine_effect_place place =
        tine_effect_at(tine_along(tine_raised(below.point, 0.25f), tine_flat(craft->velocity), 0.1f));
    if (below.water_depth == 0)
        place.tint = tine_color_mix(it->land.terrain->materials[below.material].color, TINE_WHITE, 0.45f);
    tine_frame_emit(frame, below.water_depth > 0 ? style->spray : style->dust, place, wash * frame->world_seconds);
}

// It darkens the ground and then lights it, so that it shows on salt as on ash.
static void draw_mark(const view *it, tine_decal mark) {
    tine_color color = mark.color;
    mark.color = tine_color_fade(tine_ui_theme(it->frame->ui)->well, 0.85f);
    tine_draw_decal(it->frame->list, &mark);
    mark.color = color;
    mark.unlit = true;
    tine_draw_decal(it->frame->list, &mark);
}

// The sea hides its bed, so there the mark lies where the bolt would go in.
static bool find_mark(const view *it, tine_contact *mark) {
    bool hits = tine_turret_mark(it->frame->world, expedition_of(it)->craft, mark);
    tine_vec3 from = it->show.craft.place.position;
    float sea = it->land.terrain->water.level;
    if (mark->point.y >= sea || from.y <= sea)
        return hits;
    mark->point = tine_vec3_lerp(from, mark->point, (from.y - sea) / (from.y - mark->point.y));
    mark->normal = up;
    return true;
}

static void draw_marks(const view *it) {
    const tine_world *world = it->frame->world;
    tine_entity craft = expedition_of(it)->craft;
    const tine_theme *theme = tine_ui_theme(it->frame->ui);
    tine_contact hit;
    if (TINE_GET(world, craft, tine_turret)->aiming && find_mark(it, &hit))
        draw_mark(it, (tine_decal){TINE_DECAL_TARGET, hit.point, hit.normal, 1.5f + 0.13f * distance_to(it, hit.point),
                                   tine_turned_by(it->clock, 1), .color = theme->accent});
    const tine_hover *hover = TINE_GET(world, craft, tine_hover);
    bool clear = TINE_GET(world, craft, tine_vehicle)->landing == TINE_LANDING_CLEAR;
    if (it->show.approaching) {
        tine_land_spot below = floor_below(it);
        draw_mark(it, (tine_decal){TINE_DECAL_RING, below.point, below.normal, 3.4f * hover->radius,
                                   .color = tine_color_fade(clear ? theme->good : theme->text_dim, 0.7f)});
    }
}

void draw_craft(view *it) {
    const tine_frame *frame = it->frame;
    const flight *craft = &it->show.craft;
    tine_entity entity = expedition_of(it)->craft;
    const look *its = look_of(frame->world, entity);
    const tine_model *model = its ? tine_data_model(frame->data, its->model) : NULL;
    if (model)
        draw_hull(it, model);
    draw_downwash(it);
    if (craft->power > 0.05f) {
        draw_exhaust(it, 1);
        draw_exhaust(it, -1);
    }
    float rush = tine_vec3_length(craft->velocity) / TINE_GET(frame->world, entity, tine_hover)->cruise_speed;
    if (rush > 0.4f)
        draw_motes(it, (tine_vec3){0}, tine_vec3_scale(craft->velocity, 0.08f), STREAKS,
                   tine_color_fade(it->style.craft.streaks, tine_smoothstep(0.4f, 1, rush)));
    if (is_staged(it) || on_foot(it))
        return;
    draw_wake(it);
    draw_marks(it);
    if (health_share(it, entity) <= it->style.low_health)
        tine_frame_emit(frame, it->style.craft.smoke, tine_effect_at(craft->place.position), frame->world_seconds);
}
