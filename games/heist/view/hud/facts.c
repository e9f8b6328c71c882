// What the interface has to tell: of things, the clock and the haul.
#include "hud.h"

tine_image_ref portrait_of(const view *it, tine_ref kind) {
    const tine_data *data = it->frame->data;
    const portrait *found = TINE_DEF_NAMED(data, portrait, tine_data_name(data, kind.id));
    return found ? found->icon : it->style.icons.coins;
}

description describe(const view *it, tine_entity thing) {
    const tine_world *world = it->frame->world;
    const tine_fragile *fragile = TINE_GET(world, thing, tine_fragile);
    const gear *tool = TINE_GET(world, thing, gear);
    if (fragile)
        return (description){TINE_LOOK_UP(world, tine_fragile_kind, fragile->kind)->label,
                             portrait_of(it, fragile->kind), worth_of(world, thing),
                             fragile->value / tine_max(fragile->full_value, 1)};
    if (!tool)
        return (description){.icon = it->style.icons.hand};
    return tool->kind == TORCH ? (description){.name = "Torch", it->style.icons.torch}
                               : (description){.name = "Scanner", it->style.icons.scanner};
}

tine_words clock_words(const view *it) {
    int32_t rate = tine_tick_rate(it->frame->world), seconds = (raid_of(it)->ticks_left + rate - 1) / rate;
    return tine_say("%d:%02d", seconds / 60, seconds % 60);
}

bool is_late(const view *it) {
    return seconds_left(it) <= it->style.notices.late_seconds;
}

bool is_quota_met(const view *it) {
    return raid_of(it)->haul >= quota_of(setup_of(it));
}

float haul_share(const view *it) {
    return (float)raid_of(it)->haul / tine_max((float)quota_of(setup_of(it)), 1);
}
