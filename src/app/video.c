// replay --video. Pictures are piped to ffmpeg while the sound gathers in a file; a second ffmpeg joins the two, and
// the result is renamed into place. Both are counted in ticks, so they cannot drift apart.
#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "app/stage.h"
#include "tine/system.h"

enum { SAMPLE_RATE = 48000, LEAD_IN_TICKS = 150 }; // the rate of a hidden stage's mixer

#define FFMPEG "ffmpeg", "-nostdin", "-loglevel", "error", "-y"

// With "file:" before it, ffmpeg takes no name for an option or an address.
typedef struct part {
    char for_ffmpeg[TINE_MAX_PATH + 64];
    const char *path;
} part;

typedef struct shoot {
    const tine_call *call;
    const tine_replay *replay;
    tine_world *world;
    tine_stage *stage;
    int64_t first, last, ticks_a_frame;
    part pictures, sound, joined;
    tine_program *encoder;
    FILE *sound_file;
    tine_buffer samples;
} shoot;

static volatile sig_atomic_t interrupted; // a signal handler can reach nothing but a global

static void interrupt(int number) {
    (void)number;
    interrupted = 1;
}

static void name_part(part *it, const char *video, const char *role) {
    snprintf(it->for_ffmpeg, sizeof it->for_ffmpeg, "file:%s.%ld-%s.part", video, (long)getpid(), role);
    it->path = it->for_ffmpeg + strlen("file:");
}

static bool cannot_write(const shoot *it) {
    return tine_fail(it->call->error, "%s: cannot write: %s", it->call->options.video, strerror(errno));
}

static bool ffmpeg_succeeded(const shoot *it, int32_t status) {
    return status == 0 ||
           tine_fail(it->call->error, "%s: not written: ffmpeg ended with status %d", it->call->options.video, status);
}

static bool choose_ticks(shoot *it) {
    const tine_options *options = &it->call->options;
    int64_t start = tine_now(it->world), end = tine_replay_end(it->replay), rate = tine_tick_rate(it->world);
    int64_t fps = options->fps ? (int64_t)options->fps : rate;
    if (rate % fps)
        return tine_fail(it->call->error, "--fps %" PRId64 " does not divide the game's %" PRId64 " ticks a second",
                         fps, rate);
    it->ticks_a_frame = rate / fps;
    it->first = (int64_t)options->from > start ? (int64_t)options->from : start;
    it->last = options->ticks >= 0 && options->ticks < end ? options->ticks : end;
    it->last -= (it->last - it->first) % it->ticks_a_frame;
    return it->last > it->first ||
           tine_fail(it->call->error,
                     "%s: no frame lies in that range; the replay runs from tick %" PRId64 " to %" PRId64,
                     options->replay, start, end);
}

static bool step(void *context, tine_world *world) {
    const shoot *it = context;
    return tine_replay_play(it->replay, world, NULL, it->call->error);
}

static bool mix_tick(shoot *it, int64_t tick) {
    int64_t rate = tine_tick_rate(it->world);
    size_t count = (size_t)((tick + 1) * SAMPLE_RATE / rate - tick * SAMPLE_RATE / rate);
    it->samples.size = 0;
    float *samples = tine_buffer_append(&it->samples, NULL, count * 2 * sizeof(float));
    tine_audio_render(it->stage->frame.audio, samples, (int32_t)count);
    return tick < it->first || fwrite(samples, 2 * sizeof(float), count, it->sound_file) == count || cannot_write(it);
}

static bool send_picture(const shoot *it) {
    tine_vec2 size = it->stage->frame.viewport;
    tine_image *image = tine_read_window((int32_t)size.x, (int32_t)size.y);
    bool sent = tine_program_feed(it->encoder, TINE_SPAN(image, image->pixels, uint8_t),
                                  (size_t)image->width * (size_t)image->height * 4);
    tine_free(image);
    return sent;
}

static bool shoot_tick(void *context) {
    shoot *it = context;
    int64_t tick = tine_now(it->world), into = tick - it->first;
    bool paint = into >= 0 && into % it->ticks_a_frame == 0;
    tine_stage_begin(it->stage);
    tine_stage_advance(it->stage, it->world, 1, step, it);
    tine_stage_hud(it->stage);
    tine_stage_end(it->stage, paint);
    if (paint)
        tine_show_progress((double)into / (double)it->ticks_a_frame,
                           (double)(it->last - it->first) / (double)it->ticks_a_frame);
    return !interrupted && it->call->error->count == 0 && mix_tick(it, tick) && (!paint || send_picture(it)) &&
           tine_now(it->world) < it->last;
}

static tine_program *start_encoder(const shoot *it) {
    char size[32], fps[32];
    tine_window_size pixels = tine_window_pixels(it->stage->window);
    snprintf(size, sizeof size, "%dx%d", pixels.width, pixels.height);
    snprintf(fps, sizeof fps, "%" PRId64, tine_tick_rate(it->world) / it->ticks_a_frame);
    // clang-format off
    const char *arguments[] = {
        FFMPEG, "-f", "rawvideo", "-pixel_format", "rgb0", "-video_size", size, "-framerate", fps, "-i", "pipe:0",
        "-vf", "scale=out_color_matrix=bt709", "-pix_fmt", "yuv420p",
        "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1",
        "-c:v", "libx264", "-preset", "veryfast", "-crf", "18", "-f", "mp4", it->pictures.for_ffmpeg, NULL};
    // clang-format on
    tine_program *encoder = tine_program_start(arguments, it->call->error);
    if (!encoder)
        tine_fail(it->call->error, "--video needs the program ffmpeg on PATH; on Debian: apt-get install ffmpeg");
    return encoder;
}

// The ticks just before the first are shown and heard but not kept, so that effects and sounds are under way.
static bool record(shoot *it) {
    tine_error *error = it->call->error;
    it->encoder = start_encoder(it);
    if (!it->encoder)
        return false;
    while (!interrupted && tine_now(it->world) < it->first - LEAD_IN_TICKS && step(it, it->world))
        continue;
    tine_stage_show(it->stage, it->world, TINE_SHOWING_PLAY);
    if (error->count == 0)
        tine_window_run(it->stage->window, shoot_tick, it);
    tine_clear_progress();
    int32_t status = 0;
    if (!tine_program_finish(it->encoder, &status, error) || error->count > 0)
        return false;
    if (interrupted || (status == 0 && tine_now(it->world) < it->last))
        return tine_fail(error, "%s: not written: interrupted", it->call->options.video);
    return ffmpeg_succeeded(it, status);
}

static bool join(const shoot *it) {
    char rate[16];
    snprintf(rate, sizeof rate, "%d", SAMPLE_RATE);
    // clang-format off
    const char *arguments[] = {
        FFMPEG, "-i", it->pictures.for_ffmpeg, "-f", "f32le", "-ar", rate, "-ac", "2", "-i", it->sound.for_ffmpeg,
        "-c:v", "copy", "-c:a", "aac", "-b:a", "192k", "-movflags", "+faststart", "-f", "mp4", it->joined.for_ffmpeg, NULL};
    // clang-format on
    int32_t status = 0;
    return tine_program_run(arguments, &status, it->call->error) && ffmpeg_succeeded(it, status) &&
           (rename(it->joined.path, it->call->options.video) == 0 || cannot_write(it));
}

static bool write_video(shoot *it) {
    const char *video = it->call->options.video;
    name_part(&it->pictures, video, "pictures");
    name_part(&it->sound, video, "sound");
    name_part(&it->joined, video, "joined");
    signal(SIGINT, interrupt);
    signal(SIGTERM, interrupt);
    it->sound_file = fopen(it->sound.path, "wb");
    if (!it->sound_file)
        return cannot_write(it);
    bool ok = record(it);
    ok = (fclose(it->sound_file) == 0 || cannot_write(it)) && ok && join(it);
    tine_file_remove(it->pictures.path, NULL);
    tine_file_remove(it->sound.path, NULL);
    tine_file_remove(it->joined.path, NULL);
    return ok;
}

bool tine_run_video(const tine_call *call) {
    const char *video = call->options.video, *extension = strrchr(video, '.');
    if (!extension || strcmp(extension, ".mp4") != 0)
        return tine_fail(call->error, "%s: a video's name must end in .mp4", video);
    tine_replay *replay = tine_file_check_place(video, call->error)
                              ? tine_replay_read(&call->def, call->options.replay, call->error)
                              : NULL;
    if (!replay)
        return false;
    shoot it = {call, replay, .world = tine_world_fork(tine_replay_start(replay))};
    it.stage = choose_ticks(&it) ? tine_stage_open(call, NULL, true) : NULL;
    bool ok = it.stage && write_video(&it);
    if (ok)
        tine_log("Wrote %s: %" PRId64 " frames, %.2f s", video, (it.last - it.first) / it.ticks_a_frame,
                 (double)(it.last - it.first) / tine_tick_rate(it.world));
    tine_stage_close(it.stage);
    tine_buffer_free(&it.samples);
    tine_world_destroy(it.world);
    tine_replay_destroy(replay);
    return ok;
}
