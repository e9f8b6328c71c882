// What the commands say of a world.
#include <inttypes.h>
#include <string.h>

#include "app/commands.h"

int64_t tine_tick_limit(const tine_call *call, const tine_world *world) {
    if (call->options.ticks >= 0)
        return call->options.ticks;
    return call->game->tick_limit ? call->game->tick_limit : (int64_t)3600 * tine_tick_rate(world);
}

const tine_bot *tine_best_bot(const tine_game *game) {
    static const tine_bot idle = {"idle", NULL};
    const tine_bot *best = &idle;
    for (const tine_bot *bot = game->bots; bot && bot->name; bot++)
        best = bot;
    return best;
}

tine_spot tine_spot_of(const tine_world *world, tine_entity entity, const char *name) {
    const tine_transform *transform = TINE_GET(world, entity, tine_transform);
    tine_spot spot = {transform != NULL, .position = transform ? transform->position : (tine_vec3){0},
                      .entity = entity};
    size_t length = strlen(name);
    while (length >= sizeof spot.name || (length > 0 && (name[length] & 0xc0) == 0x80)) // cut between characters
        length--;
    memcpy(spot.name, name, length);
    return spot;
}

void tine_print_json_text(const char *text, tine_buffer *out) {
    tine_buffer_print(out, "\"");
    for (const unsigned char *at = (const unsigned char *)text; *at; at++)
        tine_buffer_print(out, *at < ' ' ? "\\u%04x" : *at == '"' || *at == '\\' ? "\\%c" : "%c", *at);
    tine_buffer_print(out, "\"");
}

tine_report tine_report_on(const tine_game *game, const tine_world *world) {
    tine_report report = {0};
    if (game->report)
        game->report(world, &report);
    report.place.known &= isfinite(report.place.position.x + report.place.position.y + report.place.position.z) != 0;
    return report;
}

void tine_print_result(const tine_game *game, const tine_world *world, tine_buffer *out) {
    const tine_standing *standing = TINE_STATE_OF(world, tine_standing);
    const char *outcome = tine_world_is_stuck(world)
                              ? "stuck"
                              : tine_type_field(&tine_standing_type, "outcome")->choices[standing->outcome];
    tine_buffer_print(out,
                      "\"seed\": %" PRIu64 ", \"outcome\": \"%s\", \"ticks\": %" PRId64 ", \"score\": %" PRId64
                      ", \"hash\": \"%016" PRIx64 "\", \"metrics\": {",
                      tine_world_seed(world), outcome, tine_now(world), standing->score, tine_world_hash(world));
    tine_report report = tine_report_on(game, world);
    for (int32_t i = 0; i < TINE_LENGTH(report.metrics) && report.metrics[i].name; i++) {
        tine_buffer_print(out, "%s", i ? ", " : "");
        tine_print_json_text(report.metrics[i].name, out);
        tine_buffer_print(out, ": ");
        if (isfinite(report.metrics[i].value))
            tine_buffer_print(out, "%.12g", report.metrics[i].value);
        else
            tine_buffer_print(out, "null");
    }
    tine_buffer_print(out, "}, \"game\": ");
    tine_print_json_text(game->rules->name, out);
    if (!report.place.known)
        return;
    tine_buffer_print(
        out, ", \"place\": {\"x\": %.1f, \"y\": %.1f, \"z\": %.1f, \"name\": ", (double)report.place.position.x,
        (double)report.place.position.y, (double)report.place.position.z);
    tine_print_json_text(report.place.name, out);
    tine_buffer_print(out, "}");
}
