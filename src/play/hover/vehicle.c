#include "tine/vehicle.h"

#include "play/within_reach.h"
#include "tine/flat.h"

enum { FOOTPRINT_POINTS = 8, EXIT_POINTS = 12, EXIT_RINGS = 2 };

static const float exit_gap = 0.3f, most_exit_drop = 1.5f, skin = 0.05f;

#define ROW(...) TINE_FIELD(tine_vehicle, __VA_ARGS__)
static const tine_field vehicle_fields[] = {
    ROW(max_height, .initial = "10", .min = 2, .max = 1000, .unit = "m", .help = "Of clearance, to begin a landing."),
    ROW(max_speed, .initial = "8", .min = 0.5, .max = 500, .unit = "m/s", .help = "Over the ground, to begin one."),
    ROW(max_slope, .initial = "18", .max = 45, .unit = TINE_DEGREES, .help = "Of the ground that it lands on."),
    ROW(max_bump, .initial = "0.5", .max = 100, .unit = "m", .help = "How far that ground may be from even."),
    ROW(reach, .initial = "5", .max = 100, .unit = "m", .help = "From its position, within which it is boarded."),
    ROW(forbidden, .runtime = true, .help = "The game's cause against landing here."),
    ROW(rider, .runtime = true, .help = "Who is aboard."),
    ROW(landing, .runtime = true, .help = "What speaks against landing now.",
        .choices = TINE_CHOICES("clear", "too_high", "too_fast", "water", "steep", "obstructed", "forbidden")),
    ROW(leaving, .runtime = true, .help = "Whether it is setting down for the rider to step out."),
};
const tine_type tine_vehicle_type = TINE_TYPE(tine_vehicle, TINE_COMPONENT, "vehicle", vehicle_fields,
                                              .needs = TINE_TYPES(&tine_hover_type, &tine_transform_type));

static const tine_field rider_fields[] = {
    TINE_FIELD(tine_rider, vehicle, .runtime = true, .help = "What it is aboard."),
    TINE_FIELD(tine_rider, mover, .type = &tine_mover_type, .runtime = true, .help = "Until it steps out."),
    TINE_FIELD(tine_rider, body, .type = &tine_body_type, .runtime = true, .help = "Until it steps out."),
};
const tine_type tine_rider_type = TINE_TYPE(tine_rider, TINE_COMPONENT, "rider", rider_fields);

const tine_type tine_vehicle_event_type = TINE_EVENT_TYPE(tine_vehicle_event);

const char *tine_landing_text(const tine_vehicle *vehicle, tine_landing landing) {
    static const char *const texts[] = {"Clear to land", "Too high", "Too fast", "Water", "Too steep", "Obstructed"};
    return landing == TINE_LANDING_FORBIDDEN ? vehicle->forbidden : texts[landing];
}

static tine_filter solids(tine_entity vehicle) {
    return (tine_filter){TINE_LAYER_BIT(TINE_LAYER_DEBRIS), .skip = {vehicle}};
}

tine_landing tine_landing_site(const tine_world *world, tine_entity craft, tine_vec3 above) {
    const tine_vehicle *vehicle = TINE_GET(world, craft, tine_vehicle);
    const tine_hover *hover = TINE_GET(world, craft, tine_hover);
    TINE_ASSERT(vehicle && hover, "the entity to land needs a vehicle and a hover");
    float depth = vehicle->max_height + hover->belly, sea = tine_sea_level(world);
    tine_contact ground, rim;
    if (!tine_cast_ray(world, above, tine_raised(above, -depth), solids(craft), &ground))
        return above.y - depth <= sea ? TINE_LANDING_WATER : TINE_LANDING_TOO_HIGH;
    if (ground.point.y <= sea)
        return TINE_LANDING_WATER;
    const tine_body *body = TINE_GET(world, ground.entity, tine_body);
    if (!body || body->layer != TINE_LAYER_SCENERY)
        return TINE_LANDING_OBSTRUCTED;
    if (ground.normal.y < tine_cos(vehicle->max_slope))
        return TINE_LANDING_STEEP;
    for (int32_t i = 0; i < FOOTPRINT_POINTS; i++) {
        tine_vec3 from = tine_along(above, tine_ahead_of(2 * TINE_PI * (float)i / FOOTPRINT_POINTS), hover->radius);
        if (!tine_cast_ray(world, from, tine_raised(from, -depth - hover->radius), solids(craft), &rim))
            return TINE_LANDING_STEEP;
        float bump = tine_vec3_dot(tine_vec3_sub(rim.point, ground.point), ground.normal);
        if (fabsf(bump) > vehicle->max_bump)
            return bump > 0 ? TINE_LANDING_OBSTRUCTED : TINE_LANDING_STEEP;
    }
    return TINE_LANDING_CLEAR;
}

// The cause that no flying will mend comes first.
static tine_landing landing_of(const tine_world *world, tine_entity craft, const tine_vehicle *vehicle) {
    const tine_hover *hover = TINE_GET(world, craft, tine_hover);
    const tine_body *body = TINE_GET(world, craft, tine_body);
    TINE_ASSERT(hover && body, "a vehicle needs a hover and a body");
    if (hover->landed)
        return TINE_LANDING_CLEAR;
    tine_landing site = tine_landing_site(world, craft, tine_body_center(world, craft));
    if (site != TINE_LANDING_CLEAR)
        return site;
    if (vehicle->forbidden[0])
        return TINE_LANDING_FORBIDDEN;
    return tine_vec3_length(tine_flat(body->velocity)) > vehicle->max_speed ? TINE_LANDING_TOO_FAST
                                                                            : TINE_LANDING_CLEAR;
}

tine_entity tine_vehicle_of(const tine_world *world, tine_entity rider) {
    const tine_rider *seat = TINE_GET(world, rider, tine_rider);
    return seat ? seat->vehicle : (tine_entity){0};
}

static bool is_free(const tine_world *world, tine_entity craft, const tine_vehicle *vehicle) {
    return vehicle && !tine_alive(world, vehicle->rider) && !tine_is_dead(world, craft);
}

tine_entity tine_vehicle_near(const tine_world *world, tine_entity rider) {
    tine_entity nearest = {0};
    if (!tine_is_up_and_about(world, rider) || !TINE_GET(world, rider, tine_mover))
        return nearest;
    tine_vec3 hand = tine_raised(tine_body_center(world, rider), 1);
    float least = INFINITY;
    TINE_EACH (world, tine_vehicle, vehicle, craft) {
        tine_vec3 center = tine_body_center(world, craft);
        float distance = tine_vec3_distance(hand, center);
        if (distance < tine_min(least, vehicle->reach) && is_free(world, craft, vehicle) &&
            !tine_walled_off(world, hand, center, rider, craft)) {
            least = distance;
            nearest = craft;
        }
    }
    return nearest;
}

bool tine_board(tine_world *world, tine_entity rider, tine_entity craft) {
    tine_vehicle *vehicle = TINE_GET(world, craft, tine_vehicle);
    const tine_mover *mover = TINE_GET(world, rider, tine_mover);
    if (!mover || !is_free(world, craft, vehicle) || TINE_GET(world, rider, tine_rider))
        return false;
    tine_rider seat = {craft, .mover = *mover};
    const tine_body *body = TINE_GET(world, rider, tine_body);
    tine_value_init(&tine_body_type, &seat.body);
    seat.body.layer = TINE_LAYER_PLAYER;
    if (body)
        seat.body = *body;
    vehicle->rider = rider;
    vehicle->leaving = false;
    tine_add(world, rider, &tine_rider_type, &seat);
    tine_remove(world, rider, &tine_mover_type);
    tine_remove(world, rider, &tine_body_type);
    TINE_EMIT(world, tine_vehicle_event, craft, rider, .deed = TINE_VEHICLE_BOARDED);
    return true;
}

bool tine_eject(tine_world *world, tine_entity rider, tine_vec3 feet) {
    tine_rider *aboard = TINE_GET(world, rider, tine_rider);
    tine_transform *place = TINE_GET(world, rider, tine_transform);
    if (!aboard || !aboard->vehicle.generation || !place)
        return false;
    tine_rider seat = *aboard;
    aboard->vehicle = (tine_entity){0}; // the component stays until the system returns
    tine_vehicle *vehicle = TINE_GET(world, seat.vehicle, tine_vehicle);
    if (vehicle) {
        vehicle->rider = (tine_entity){0};
        vehicle->leaving = false;
    }
    place->position = feet;
    seat.mover.velocity = seat.mover.drift = seat.mover.wish = (tine_vec3){0};
    seat.mover.grounded = seat.mover.jump = false;
    seat.mover.ground = (tine_entity){0};
    tine_remove(world, rider, &tine_rider_type);
    tine_add(world, rider, &tine_mover_type, &seat.mover);
    tine_add(world, rider, &tine_body_type, &seat.body);
    TINE_EMIT(world, tine_vehicle_event, seat.vehicle, rider, .deed = TINE_VEHICLE_LEFT);
    return true;
}

static bool can_stand(const tine_world *world, tine_entity vehicle, const tine_mover *mover, tine_vec3 from,
                      tine_vec3 *feet) {
    tine_contact ground, touched;
    if (tine_cast_ray(world, from, *feet, solids(vehicle), NULL) ||
        !tine_cast_ray(world, *feet, tine_raised(*feet, -2 * most_exit_drop), solids(vehicle), &ground) ||
        ground.normal.y < tine_cos(mover->max_slope) || ground.point.y <= tine_sea_level(world))
        return false;
    *feet = tine_raised(ground.point, skin + mover->radius * (1 / ground.normal.y - 1));
    tine_shape figure = tine_standing_capsule_shape(mover->radius, mover->height);
    return tine_overlap(world, &figure, (tine_pose){*feet, TINE_NO_ROTATION}, solids((tine_entity){0}), &touched, 1) ==
           0;
}

// Beside the door on the left, or as near to that as there is room.
static bool find_exit(const tine_world *world, tine_entity craft, const tine_mover *mover, tine_vec3 *feet) {
    const tine_hover *hover = TINE_GET(world, craft, tine_hover);
    const tine_transform *place = TINE_GET(world, craft, tine_transform);
    tine_vec3 from = tine_raised(place->position, tine_max(most_exit_drop - hover->belly, 0));
    for (int32_t i = 0; i < EXIT_POINTS * EXIT_RINGS; i++) {
        int32_t ring = i / EXIT_POINTS, steps = (i % EXIT_POINTS + 1) / 2 * (i % 2 ? -1 : 1);
        float yaw = tine_yaw_of(place->rotation) + TINE_PI / 2 + 2 * TINE_PI * (float)steps / EXIT_POINTS;
        *feet = tine_along(from, tine_ahead_of(yaw), hover->radius + (mover->radius + exit_gap) * (float)(1 + ring));
        if (can_stand(world, craft, mover, from, feet))
            return true;
    }
    return false;
}

static void refuse(tine_world *world, tine_entity craft, tine_vehicle *vehicle, tine_landing cause) {
    vehicle->leaving = false;
    TINE_EMIT(world, tine_vehicle_event, craft, vehicle->rider, TINE_VEHICLE_REFUSED, cause);
}

tine_landing tine_leave(tine_world *world, tine_entity craft) {
    tine_vehicle *vehicle = TINE_GET(world, craft, tine_vehicle);
    TINE_ASSERT(vehicle, "tine_leave: the entity is no vehicle");
    tine_landing cause = landing_of(world, craft, vehicle);
    vehicle->leaving = true;
    if (cause != TINE_LANDING_CLEAR)
        refuse(world, craft, vehicle, cause);
    return cause;
}

static void set_down(tine_world *world, tine_entity craft, tine_vehicle *vehicle, tine_hover *hover) {
    const tine_rider *seat = TINE_GET(world, vehicle->rider, tine_rider);
    tine_vec3 feet;
    if (!seat || hover->stick.collective > 0.5f) {
        vehicle->leaving = false;
    } else if (hover->held_off) {
        refuse(world, craft, vehicle, vehicle->landing);
    } else if (!hover->landed) {
        hover->lever = 0;
    } else if (find_exit(world, craft, &seat->mover, &feet)) {
        tine_eject(world, vehicle->rider, feet);
    } else {
        refuse(world, craft, vehicle, TINE_LANDING_OBSTRUCTED);
    }
}

void tine_run_vehicles(tine_world *world) {
    TINE_EACH (world, tine_vehicle, vehicle, craft) {
        vehicle->landing = landing_of(world, craft, vehicle);
        tine_hover *hover = TINE_GET(world, craft, tine_hover);
        const tine_transform *place = TINE_GET(world, craft, tine_transform);
        tine_transform *seat = TINE_GET(world, vehicle->rider, tine_transform);
        hover->held_off = seat && vehicle->landing >= TINE_LANDING_WATER;
        if (!seat) {
            hover->stick = (tine_stick){0};
            hover->lever = 0;
            continue;
        }
        seat->position = place->position;
        seat->rotation = tine_quat_from_yaw(tine_yaw_of(place->rotation));
        if (vehicle->leaving)
            set_down(world, craft, vehicle, hover);
    }
}
