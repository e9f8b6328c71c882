#include "tine/curve.h"

static bool check_curve(const void *value, const struct tine_data *data, tine_complaint *complaint) {
    (void)data;
    const tine_curve *curve = value;
    if (curve->key_count == 0)
        return true;
    tine_vec2 first = curve->keys[0], last = curve->keys[curve->key_count - 1];
    for (int32_t i = 1; i < curve->key_count; i++)
        if (curve->keys[i].x <= curve->keys[i - 1].x)
            return tine_complain(complaint, "keys", i, "each key comes later than the one before");
    if (curve->loops && (curve->key_count < 2 || first.y != last.y))
        return tine_complain(complaint, "keys", curve->key_count - 1, "a loop ends with a key of its first value");
    for (int32_t i = 0; i < curve->event_count; i++)
        if (curve->events[i].at < first.x || curve->events[i].at > last.x)
            return tine_complain(complaint, "events", i, "an event lies between the first key and the last");
    return true;
}

static const tine_field event_fields[] = {
    TINE_FIELD(tine_curve_event, at, .help = "Its time."),
    TINE_FIELD(tine_curve_event, name, .help = "For whoever reads the curve."),
};
static const tine_type event_type = TINE_TYPE(tine_curve_event, TINE_PLAIN, "curve_event", event_fields);

static const tine_field curve_fields[] = {
    TINE_LIST(tine_curve, keys, key_count, .min = -1e9, .max = 1e9, .help = "Each is [time, value]."),
    TINE_FIELD(tine_curve, loops, .help = "It repeats, from its last key to its first."),
    TINE_FIELD(tine_curve, linear, .help = "It runs straight from key to key."),
    TINE_LIST(tine_curve, events, event_count, .type = &event_type, .help = "What happens on the way."),
};
const tine_type tine_curve_type = TINE_TYPE(tine_curve, TINE_DEFINITION, "curves", curve_fields, .check = check_curve);

float tine_curve_length(const tine_curve *curve) {
    return curve->key_count > 0 ? curve->keys[curve->key_count - 1].x - curve->keys[0].x : 0;
}

float tine_curve_wrap(const tine_curve *curve, float time) {
    float start = curve->keys[0].x, length = tine_curve_length(curve), since = time - start;
    if (curve->loops && length > 0)
        since -= length * floorf(since / length);
    return start + tine_clamp(since, 0, length);
}

static float slope_after(const tine_curve *curve, int32_t key) {
    return (curve->keys[key + 1].y - curve->keys[key].y) / (curve->keys[key + 1].x - curve->keys[key].x);
}

// Flat at a peak and at an open end. Elsewhere a mean of the slopes on either side, within what cannot overshoot.
static float tangent_at(const tine_curve *curve, int32_t key) {
    int32_t last = curve->key_count - 1;
    if (!curve->loops && (key == 0 || key == last))
        return 0;
    float before = slope_after(curve, (key + last - 1) % last), after = slope_after(curve, key % last);
    float most = 3 * tine_min(fabsf(before), fabsf(after));
    return before * after > 0 ? tine_clamp((before + after) / 2, -most, most) : 0;
}

float tine_curve_at(const tine_curve *curve, float time) {
    if (curve->key_count < 2)
        return curve->key_count ? curve->keys[0].y : 0;
    time = tine_curve_wrap(curve, time);
    int32_t key = 0;
    while (key < curve->key_count - 2 && time >= curve->keys[key + 1].x)
        key++;
    tine_vec2 from = curve->keys[key], to = curve->keys[key + 1];
    float span = to.x - from.x, t = (time - from.x) / span, rest = 1 - t;
    if (curve->linear)
        return tine_lerp(from.y, to.y, t);
    return tine_lerp(from.y, to.y, t * t * (3 - 2 * t)) +
           span * t * rest * (rest * tangent_at(curve, key) - t * tangent_at(curve, key + 1));
}

int32_t tine_curve_passes(const tine_curve *curve, int32_t event, float from, float to) {
    TINE_ASSERT(event >= 0 && event < curve->event_count, "the curve has no event %d", event);
    float at = curve->events[event].at, length = tine_curve_length(curve);
    if (!curve->loops || length <= 0)
        return from < at && at <= to;
    return (int32_t)tine_clamp(floorf((to - at) / length) - floorf((from - at) / length), 0, 1e9f);
}
