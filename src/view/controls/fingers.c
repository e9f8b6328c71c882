// Tells taps, drags and pinches apart.
#include "view/controls/state.h"

static const float tap_reach = 10; // 96ths of an inch that a fingertip may roll by

static float distance(tine_vec2 a, tine_vec2 b) {
    return hypotf(a.x - b.x, a.y - b.y);
}

static tine_vec2 middle_of(const gesture *it) {
    tine_vec2 first = it->fingers[0].position, last = it->fingers[it->count - 1].position;
    return (tine_vec2){(first.x + last.x) / 2, (first.y + last.y) / 2};
}

// A pixel at the least, so that fingers at one place pinch by a finite amount.
static float spread_of(const gesture *it) {
    return tine_max(distance(it->fingers[0].position, it->fingers[it->count - 1].position), 1);
}

static void put_down(gesture *it, const tine_device_event *event) {
    it->roamed = it->count > 0;
    it->start = event->position;
    it->fingers[it->count++] = (struct finger){event->finger, event->position};
}

static void slide(gesture *it, int32_t index, const tine_device_event *event, tine_pointer *pointer) {
    tine_vec2 from = it->roamed ? middle_of(it) : it->start;
    float spread = spread_of(it);
    it->fingers[index].position = event->position;
    it->roamed |= distance(event->position, it->start) > tap_reach * event->density;
    if (!it->roamed)
        return;
    tine_vec2 to = middle_of(it);
    pointer->drag = (tine_vec2){pointer->drag.x + to.x - from.x, pointer->drag.y + to.y - from.y};
    pointer->pinch += logf(spread_of(it) / spread);
}

bool tine_controls_follow_finger(tine_controls *controls, const tine_device_event *event) {
    gesture *it = &controls->gesture;
    int32_t index = 0;
    while (index < it->count && it->fingers[index].id != event->finger)
        index++;
    if (index < it->count && event->value > 0) {
        slide(it, index, event, &controls->pointer);
    } else if (index < it->count) {
        it->fingers[index] = it->fingers[--it->count];
        controls->pointer.tapped |= !it->roamed;
    } else if (event->value > 0 && it->count < TINE_LENGTH(it->fingers)) {
        put_down(it, event);
    }
    if (it->count > 0)
        controls->pointer.position = middle_of(it);
    return it->count > 0;
}
