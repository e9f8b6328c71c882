// The middle of the top bar: the boss while there is one, and else how the wave will end.
#include "../scene/staging.h"
#include "parts.h"

static const float plate_height = 46;

void show_outlook(hud *it, tine_rect room) {
    const tine_frame *frame = it->frame;
    const tine_theme *theme = tine_ui_theme(frame->ui);
    const prophecy *foreseen = outlook_on(&it->outlook, frame->world);
    int32_t leaks = foreseen ? TINE_STATE_OF(frame->world, match)->lives - foreseen->lives : 0;
    bool building = TINE_STATE_OF(frame->world, match)->phase == BUILDING;
    if (foreseen && building && it->was_doomed && leaks == 0)
        tine_audio_play(frame->audio, staging_of(frame->data, map_of(frame->world))->safe_cue);
    it->was_doomed = leaks > 0;
    if (!foreseen)
        return;
    tine_words verdict =
        foreseen->lives == 0 ? tine_say("The keep will fall!")
        : leaks > 0          ? tine_say("You will lose %d %s", leaks, leaks == 1 ? "life" : "lives")
                    : tine_say(!building && TINE_STATE_OF(frame->world, match)->wave_leaks ? "No more will get in"
                                                                                           : "Your towers will hold");
    tine_color color = leaks > 0 ? theme->bad : theme->good;
    tine_text_style style = {21, color, .anchor = TINE_CENTER, .heading = true};
    float width =
        tine_ui_ease(frame->ui, "outlook", tine_measure_text(frame->ui, room.width, verdict.text, &style).x + 70, 18);
    tine_rect plate = tine_rect_anchor(room, TINE_TOP, width, plate_height);
    tine_ui_area(frame->ui, plate, &(tine_area){.id = "outlook", "How this wave will end if you build nothing more"});
    tine_rect inside = paint_plate(it, plate);
    tine_paint_image(frame->ui, tine_rect_cut_left(&inside, 34), it->icons->eye, color);
    tine_paint_text(frame->ui, inside, verdict.text, &style);
}

bool show_boss(hud *it, tine_rect room) {
    const tine_frame *frame = it->frame;
    const tine_theme *theme = tine_ui_theme(frame->ui);
    TINE_EACH (frame->world, enemy, foe, entity) {
        const enemy_look *look = look_of_enemy(frame->data, foe->kind);
        if (!look->boss)
            continue;
        const tine_health *health = TINE_GET(frame->world, entity, tine_health);
        tine_rect inside = tine_rect_inset(paint_plate(it, tine_rect_anchor(room, TINE_TOP, 440, plate_height)), 0, -4);
        paint_enemy(it, tine_rect_cut_left(&inside, inside.height), foe->kind);
        paint_heading(it, tine_rect_inset(tine_rect_cut_left(&inside, 140), 6, 0), look->title, 19, theme->accent,
                      TINE_CENTER);
        float left = tine_clamp(tine_health_share(health), 0, 1);
        tine_ui_progress(frame->ui, tine_rect_anchor(inside, TINE_CENTER, inside.width, 18),
                         tine_ui_ease(frame->ui, "boss", left, 10), theme->bad);
        return true;
    }
    return false;
}
