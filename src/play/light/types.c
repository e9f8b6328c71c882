#include "tine/light.h"

static const tine_field circuit_fields[] = {TINE_FIELD(tine_circuit, live, .help = "Whether it starts with power.")};

static bool check_circuit(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)value;
    return tine_data_count(data, &tine_circuit_type) <= TINE_MAX_CIRCUITS ||
           tine_complain(complaint, NULL, -1, "there may be at most %d circuits", TINE_MAX_CIRCUITS);
}

const tine_type tine_circuit_type = TINE_TYPE(tine_circuit, TINE_DEFINITION, "circuits", circuit_fields,
                                              .check = check_circuit, .help = "What switches many lamps at once.");

static const tine_field circuits_fields[] = {
    TINE_LIST(tine_circuits, switched, switched_count, .type = &tine_circuit_type, .runtime = true,
              .help = "Those that are not as they started."),
};
const tine_type tine_circuits_type = TINE_TYPE(tine_circuits, TINE_STATE, "switched_circuits", circuits_fields);

#define LAMP(...) TINE_FIELD(tine_lamp, __VA_ARGS__)
static const tine_field lamp_fields[] = {
    LAMP(color, .initial = "#ffffff", .help = "Of its light."),
    LAMP(intensity, .initial = "6", .max = 100000, .help = "At d metres it gives intensity / (1 + d * d)."),
    LAMP(range, .initial = "10", .min = 0.2, .max = 1000, .unit = "m", .help = "Where its light has faded to nothing."),
    LAMP(offset, .unit = "m", .help = "From the entity to the light."),
    LAMP(direction, .initial = "[0, 0, 1]", .help = "The axis of its cone."),
    LAMP(inner_angle, .max = 180, .unit = TINE_DEGREES, .help = "From the axis to where the light begins to fade."),
    LAMP(outer_angle, .max = 180, .unit = TINE_DEGREES, .help = "From the axis to where it ends; 0 shines all round."),
    LAMP(casts_shadow, .initial = "true", .help = "Whether it asks for a shadow."),
    LAMP(confined, .initial = "true", .help = "Whether, with no shadow, it keeps to the interior that it is in."),
    LAMP(bounce, .initial = "0.08", .max = 1, .help = "The share of a confined lamp's light that fills its room."),
    LAMP(off, .help = "Whether its own switch is off."),
    LAMP(circuit, .type = &tine_circuit_type, .help = "If given, it shines only while that is live."),
    LAMP(standby, .help = "Whether it shines while its circuit is dead instead."),
    LAMP(flicker, .max = 1, .help = "The share by which it dims at the most, in the picture alone."),
    LAMP(flicker_rate, .initial = "9", .max = 60, .unit = "1/s", .help = "How often its flicker changes."),
};

static bool check_lamp(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)data;
    const tine_lamp *lamp = value;
    if (lamp->inner_angle > lamp->outer_angle)
        return tine_complain(complaint, "inner_angle", -1, "it must not be wider than outer_angle");
    if (lamp->outer_angle > 0 && tine_vec3_length(lamp->direction) == 0)
        return tine_complain(complaint, "direction", -1, "a lamp with a cone needs a direction");
    return !lamp->standby || lamp->circuit.id || tine_complain(complaint, "standby", -1, "it needs a circuit");
}

const tine_type tine_lamp_type = TINE_TYPE(tine_lamp, TINE_COMPONENT, "lamp", lamp_fields, .check = check_lamp,
                                           .needs = TINE_TYPES(&tine_transform_type));

#define INTERIOR(...) TINE_FIELD(tine_interior, __VA_ARGS__)
static const tine_field interior_fields[] = {
    INTERIOR(size, .initial = "[2, 2, 2]", .min = 0.01, .max = 10000, .unit = "m",
             .help = "Of the box, whose sides should lie within the walls."),
    INTERIOR(offset, .unit = "m", .help = "From the entity to the middle of the box."),
    INTERIOR(daylight, .max = 1, .help = "The share of the sky's light that is left everywhere in it."),
    INTERIOR(opening, .unit = "m", .help = "From the entity to the middle of a door or window."),
    INTERIOR(reach, .max = 1000, .unit = "m", .help = "How far daylight comes in from there; 0 for no opening."),
    INTERIOR(room, .max = 1000000, .help = "Boxes with the same number, other than 0, are one room to lamps."),
};
const tine_type tine_interior_type = TINE_TYPE(tine_interior, TINE_COMPONENT, "interior", interior_fields);

static const tine_field daylight_fields[] = {
    TINE_FIELD(tine_daylight, toward_sun, .initial = "[0, 1, 0]", .help = "The direction of the sun."),
    TINE_FIELD(tine_daylight, sun, .initial = "1", .max = 100, .help = "The brightness of sunlight."),
    TINE_FIELD(tine_daylight, sky, .initial = "0.3", .max = 100, .help = "The brightness of shade in the open."),
};
const tine_type tine_daylight_type = TINE_TYPE(tine_daylight, TINE_PLAIN, "daylight", daylight_fields);
