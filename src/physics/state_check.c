// Jolt trusts the bytes of its state: an unknown body, a fifth contact point or a NaN there is a crash. This walks them
// first, as Jolt 5.5 lays them out natively and in the browser.
#include "physics/mirror.h"
#include "world/codec.h"

enum { ALL_OF_THE_STATE = 15, MOST_CONTACT_POINTS = 4, MOTOR_BY_VELOCITY = 1 };
static const float most_metres = 2e6f, most_speed = 1e6f, most_impulse = 1e12f;

static uint32_t take_whole(tine_reader *in, size_t size) {
    uint32_t number = 0;
    tine_take_raw(in, &number, size);
    return number;
}

static void expect(tine_reader *in, bool holds) {
    if (!holds)
        tine_reader_fail(in, "unsound");
}

// Returns the sum of their squares.
static float take_floats(tine_reader *in, int32_t count, float most) {
    float squares = 0;
    for (float number; count > 0; count--) {
        tine_take_raw(in, &number, sizeof number);
        expect(in, fabsf(number) <= most);
        squares += number * number;
    }
    return squares;
}

static void take_unit(tine_reader *in, int32_t count) {
    expect(in, fabsf(take_floats(in, count, 2) - 1) < 1e-2f);
}

static void take_body(tine_reader *in, const tine_body_record *record) {
    bool moves = record->body.motion != TINE_STATIC;
    expect(in, take_whole(in, 4) == record->id);
    expect(in, take_whole(in, 1) <= moves); // whether it is awake
    take_floats(in, 3, most_metres);
    take_unit(in, 4);
    if (!moves)
        return;
    take_floats(in, 6, most_speed);
    take_floats(in, 6, most_impulse);     // force and torque
    take_floats(in, 12, 2 * most_metres); // the three spheres that tell whether it rests
    take_floats(in, 1, most_impulse);     // for how long it has
    expect(in, take_whole(in, 1) == !record->body.sleepless);
}

static void take_manifold(tine_reader *in, const uint32_t *pair) {
    for (int32_t i = 0; i < 2; i++) {
        expect(in, take_whole(in, 4) == pair[i]);
        take_whole(in, 4); // the part of its shape, which is only a key
    }
    uint32_t points = take_whole(in, 2);
    expect(in, points >= 1 && points <= MOST_CONTACT_POINTS);
    take_unit(in, 3);
    for (; points > 0 && tine_reader_ok(in); points--) {
        take_floats(in, 6, most_metres);
        take_floats(in, 3, most_impulse);
    }
}

// A pair may name a body that has gone since the last step. Jolt never looks such a pair up.
static void take_contacts(tine_reader *in) {
    for (uint32_t pairs = take_whole(in, 4); pairs > 0 && tine_reader_ok(in); pairs--) {
        uint32_t pair[2];
        tine_take_raw(in, pair, sizeof pair);
        take_floats(in, 3, 2 * most_metres);
        take_floats(in, 3, 2);
        for (uint32_t manifolds = take_whole(in, 4); manifolds > 0 && tine_reader_ok(in); manifolds--)
            take_manifold(in, pair);
    }
    expect(in, take_whole(in, 4) == 0); // those of Jolt's own continuous collision, which is not used
}

static void take_joint(tine_reader *in, uint32_t index, const tine_joint *joint) {
    expect(in, take_whole(in, 4) == index);
    expect(in, take_whole(in, 1) == true); // enabled
    bool hinge = joint->kind == TINE_JOINT_HINGE;
    take_floats(in, hinge ? 7 : 6, most_impulse);
    if (hinge) {
        expect(in, take_whole(in, 4) <= MOTOR_BY_VELOCITY);
        take_floats(in, 2, most_speed);
    }
}

bool tine_jolt_state_is_sound(const tine_mirror *mirror, const uint8_t *bytes, size_t size) {
    tine_reader in = {.at = bytes, .end = bytes + size};
    expect(&in, take_whole(&in, 1) == ALL_OF_THE_STATE);
    float last_step; // the next one's impulses start from the last, divided by this
    tine_take_raw(&in, &last_step, sizeof last_step);
    expect(&in, last_step == 0 || (last_step > 1e-5f && last_step <= 1));
    take_floats(&in, 3, most_speed); // gravity
    expect(&in, take_whole(&in, 4) == (uint32_t)mirror->body_count);
    for (int32_t slot = 0; slot < tine_slot_count(mirror); slot++)
        if (tine_record_at(mirror, slot)->entity.generation)
            take_body(&in, tine_record_at(mirror, slot));
    take_contacts(&in);
    uint32_t joints = (uint32_t)TINE_ITEM_COUNT(&mirror->joints, tine_joint_record);
    expect(&in, take_whole(&in, 4) == joints);
    for (uint32_t i = 0; i < joints; i++)
        take_joint(&in, i, &TINE_ITEMS(&mirror->joints, tine_joint_record)[i].joint);
    return tine_reader_finish(&in, NULL, NULL);
}
