#include "tine/first_person.h"

#include "tine/flat.h"
#include "tine/item.h"

static const float swing_rate = 10; // per second
static const float euler = 2.7182818f;

static bool check_person(const void *value, const tine_data *data, tine_complaint *complaint) {
    const tine_curve *bob = TINE_DEF(data, tine_curve, ((const tine_first_person *)value)->bob);
    return !bob || (bob->loops && bob->key_count > 1) ||
           tine_complain(complaint, "bob", -1, "'bob' is a curve that loops");
}

static const tine_field head_fields[] = {
    TINE_FIELD(tine_head, stoop, .unit = "m", .help = "By crouching."),
    TINE_FIELD(tine_head, dip, .unit = "m", .help = "By a landing."),
    TINE_FIELD(tine_head, bob, .unit = "m", .help = "Right and up."),
};
static const tine_type head_type = TINE_TYPE(tine_head, TINE_PLAIN, "head", head_fields);

#define ROW(...) TINE_FIELD(tine_first_person, __VA_ARGS__)
static const tine_field person_fields[] = {
    ROW(run_speed, .initial = "4.5", .max = 1000, .unit = "m/s", .help = "When rested; with no stamina it walks."),
    ROW(eye_height, .initial = "1.65", .max = 1000, .unit = "m", .help = "Standing. Give the camera rig the same."),
    ROW(stoop_rate, .initial = "12", .min = 0.1, .max = 1000, .unit = "1/s", .help = "Of the eye, on crouching."),
    ROW(bob, .type = &tine_curve_type, .required = true, .help = "The sway in one stride; its events are footsteps."),
    ROW(stride, .initial = "2.6", .min = 0.1, .max = 100, .unit = "m", .help = "Walked in one loop of that."),
    ROW(bob_size, .initial = "[0.01, 0.02]", .max = 1, .unit = "m", .help = "To the side, and up at twice the rate."),
    ROW(dip, .initial = "0.014", .max = 1, .unit = "s", .help = "Metres of dip for each m/s of a landing."),
    ROW(most_dip, .initial = "0.25", .max = 10, .unit = "m", .help = "After the longest fall."),
    ROW(dip_rate, .initial = "12", .min = 0.1, .max = 100, .unit = "1/s", .help = "How quickly the dip passes."),
    ROW(facing, .initial = "[0, 0, 1]", .runtime = true, .help = "Where it looks."),
    ROW(phase, .runtime = true, .help = "In the curve."),
    ROW(swing, .runtime = true, .help = "The share of the bob that shows."),
    ROW(dip_speed, .unit = "m/s", .runtime = true, .help = "Downward."),
    ROW(left_foot, .runtime = true, .help = "Whether that made the last step."),
    ROW(head, .type = &head_type, .runtime = true, .help = "Now."),
    ROW(last_head, .type = &head_type, .runtime = true, .help = "A tick ago."),
};
const tine_type tine_first_person_type = TINE_TYPE(tine_first_person, TINE_COMPONENT, "first_person", person_fields,
                                                   .check = check_person, .needs = TINE_TYPES(&tine_transform_type));

const tine_type tine_footstep_event_type = TINE_EVENT_TYPE(tine_footstep_event);

void tine_walk(tine_world *world, tine_entity entity, const tine_stroll *stroll) {
    tine_first_person *person = TINE_GET(world, entity, tine_first_person);
    tine_mover *mover = TINE_GET(world, entity, tine_mover);
    tine_transform *place = TINE_GET(world, entity, tine_transform);
    if (!person || !mover || !place)
        return;
    if (isnormal(tine_vec3_length(stroll->facing)))
        person->facing = tine_vec3_normalize(stroll->facing);
    if (isnormal(tine_vec3_length(stroll->facing)) && tine_vec3_length(tine_flat(person->facing)) > 1e-4f)
        place->rotation = tine_quat_facing(tine_flat(person->facing));
    tine_vec3 ahead = tine_ahead_of(tine_yaw_of(place->rotation));
    mover->wish =
        tine_along(tine_vec3_scale(ahead, tine_axis(stroll->move.y)), tine_right_of(ahead), tine_axis(stroll->move.x));
    mover->sprint = stroll->run && !stroll->crouch;
    mover->crouch = stroll->crouch;
    mover->jump = stroll->jump && !stroll->crouch && !mover->crouched;
    float run_speed = tine_stat_apply(tine_stat_of(world, entity, TINE_STAT_SPEED), person->run_speed);
    mover->sprint_speed = tine_lerp(mover->speed, run_speed, tine_stamina_share(world, entity));
}

static void stride_on(tine_world *world, tine_entity entity, tine_first_person *person, const tine_mover *mover) {
    const tine_curve *curve = TINE_LOOK_UP(world, tine_curve, person->bob);
    if (!curve)
        return;
    float seconds = tine_tick_seconds(world), length = tine_curve_length(curve);
    float speed = mover->grounded ? tine_vec3_length(tine_flat(mover->velocity)) : 0;
    float phase = person->phase + speed * seconds / person->stride * length;
    for (int32_t i = 0; i < curve->event_count && !mover->crouched; i++)
        if (tine_curve_passes(curve, i, person->phase, phase) > 0) {
            person->left_foot = !person->left_foot;
            TINE_EMIT(world, tine_footstep_event, entity, mover->ground, tine_body_center(world, entity), speed,
                      person->left_foot);
        }
    person->phase = tine_curve_wrap(curve, phase);
    person->swing = tine_damp(person->swing,
                              speed < mover->speed ? speed / mover->speed
                              : speed > 0          ? 1.0f
                                                   : 0.0f,
                              swing_rate, seconds);
    // A quarter of a loop ahead, the head is lowest where the sway is widest: as a foot comes down.
    float rise = tine_curve_at(curve, 2 * phase - curve->keys[0].x + length / 4);
    person->head.bob = (tine_vec2){person->swing * person->bob_size.x * tine_curve_at(curve, phase),
                                   person->swing * person->bob_size.y * rise};
}

// A critically damped spring, whose deepest point is its first speed over rate times e.
static void dip_on(tine_first_person *person, float seconds) {
    float push = person->dip_speed + person->dip_rate * person->head.dip, kept = tine_exp(-person->dip_rate * seconds);
    person->head.dip = (person->head.dip + push * seconds) * kept;
    person->dip_speed = (person->dip_speed - person->dip_rate * push * seconds) * kept;
}

void tine_run_first_persons(tine_world *world) {
    TINE_EACH_EVENT (world, tine_mover_event, event) {
        tine_first_person *person = TINE_GET(world, event->entity, tine_first_person);
        if (person && event->deed == TINE_MOVER_LANDED)
            person->dip_speed = tine_min(person->dip * event->speed, person->most_dip) * person->dip_rate * euler;
    }
    float seconds = tine_tick_seconds(world);
    TINE_EACH (world, tine_first_person, person, entity) {
        const tine_mover *mover = TINE_GET(world, entity, tine_mover);
        person->last_head = person->head;
        dip_on(person, seconds);
        float stoop = mover ? mover->height - tine_mover_height(mover) : 0;
        person->head.stoop = tine_damp(person->head.stoop, stoop, person->stoop_rate, seconds);
        if (mover)
            stride_on(world, entity, person, mover);
    }
}

tine_ray tine_gaze_of(const tine_world *world, tine_entity entity) {
    const tine_first_person *person = TINE_GET(world, entity, tine_first_person);
    const tine_transform *place = TINE_GET(world, entity, tine_transform);
    TINE_ASSERT(person && place, "tine_gaze_of: the entity needs a first_person and a transform");
    return (tine_ray){tine_raised(place->position, person->eye_height - person->head.stoop), person->facing};
}

static tine_vec3 offset_of(const tine_head *head, tine_vec3 right, bool with_bob) {
    return with_bob ? tine_raised(tine_vec3_scale(right, head->bob.x), head->bob.y - head->dip - head->stoop)
                    : (tine_vec3){0, -head->stoop, 0};
}

tine_vec3 tine_head_offset(const tine_first_person *person, float blend, bool with_bob) {
    tine_vec3 right = tine_right_of(tine_vec3_normalize(tine_flat(person->facing)));
    return tine_vec3_lerp(offset_of(&person->last_head, right, with_bob), offset_of(&person->head, right, with_bob),
                          blend);
}
