// A game: one description, handed to tine_main, which gives it a window with its menus, saves and scores, and every
// command of docs/commands.md.
//
// The rules (world.h) are the game. The view shows a world and never writes to it: what the player does there goes back
// as the input record and as commands. Each part of the description but the name and the rules is optional.
#ifndef TINE_GAME_H
#define TINE_GAME_H

#include "tine/bot.h"
#include "tine/decals.h"
#include "tine/file.h"
#include "tine/import.h"
#include "tine/panels.h"
#include "tine/particles.h"
#include "tine/screens.h"
#include "tine/tracking.h"

typedef enum tine_showing {
    TINE_SHOWING_TITLE,  // a bot's game, behind the menus: no HUD, and no sound of events
    TINE_SHOWING_PLAY,   // the player's game, or a bot's for a screenshot
    TINE_SHOWING_REPLAY, // the replay's own controls take the bottom 120 units of the screen
} tine_showing;

// What a view works with. It is the same struct, at the same address, in every call.
typedef struct tine_frame {
    const tine_data *data;
    const tine_world *world; // NULL in `open` and `close`
    const tine_settings *settings;
    tine_controls *controls;
    tine_ui *ui;
    tine_audio *audio;
    tine_renderer *renderer;
    tine_particles *particles; // moved on and drawn for the view
    tine_decals *decals;       // likewise
    tine_draw_list *list;      // empty when `draw` begins

    tine_showing showing;
    bool in_control;        // the player is playing, with no menu over the game
    tine_vec2 viewport;     // pixels
    float seconds;          // since the last frame
    float world_seconds;    // of those, how much the world has lived through: more at speed, none when paused
    float blend;            // how far the picture is from the tick before last to the last, 0 to 1
    tine_tracking tracking; // inactive on a flat screen

    // The view sets these.
    tine_camera camera;                  // the settings' field of view and `shake` are applied afterwards
    const tine_environment *environment; // NULL for a fair day
    tine_shake shake;
    float listener_ahead; // metres from the camera along its view: a distant camera listens from near its subject
    bool back_taken;  // set it in `hud` when this frame's Escape cancelled something, so that it does not also pause
    bool pause_asked; // set it in `hud` to open the pause menu
    float speed;      // of play; at 0 the world ticks only to carry out commands. 1 at the start of each game

    // And these for a headset, where the eyes and the listener are at `play_space` times the head, and `camera` is
    // overwritten with that.
    tine_pose play_space;     // where it is in the world; upright
    float vignette, blackout; // 0 to 1: how far the view narrows, and how dark all of it is
} tine_frame;

// In `draw`: puts a panel (panels.h) in this frame's picture, and returns its canvas to paint on.
tine_ui *tine_frame_panel(tine_frame *frame, const tine_panel *panel);
// Shakes a headset's controller, at a strength of 0 to 1. Does nothing on a flat screen, or behind the title.
void tine_frame_buzz(tine_frame *frame, tine_hand hand, float strength, float seconds);
// Queues a command for the player's next free tick. Ignored unless `in_control`.
void tine_frame_command(tine_frame *frame, tine_command command);
// An entity's transform as it should be drawn, between the last two ticks. It must have one.
tine_transform tine_frame_transform(const tine_frame *frame, tine_entity entity);
static inline tine_vec3 tine_frame_position(const tine_frame *frame, tine_entity entity) {
    return tine_frame_transform(frame, entity).position;
}
// The camera that the picture is taken with, but for shake: the one to pick with.
tine_camera tine_frame_camera(const tine_frame *frame);

// A member of a view's state that outlives a reload (docs/live.md). It holds nothing that `close` frees.
typedef struct tine_kept {
    const char *name;
    size_t offset, size;
} tine_kept;

// clang-format off
#define TINE_KEEP(T, member) {#member, offsetof(T, member), sizeof(((T *)0)->member)}
#define TINE_KEPT(...) (const tine_kept[]){__VA_ARGS__, {0}}
// clang-format on

// `state` is `size` bytes that start zeroed, for the view's own use.
typedef struct tine_view {
    size_t size;
    const tine_type *const *types;  // its own definitions, ending in NULL
    const char *const *actions;     // that it reads itself, ending in NULL; data that lacks one is refused
    const tine_type *const *styles; // data is refused unless each of these has a definition named "default"
    tine_controls_options controls; // those that go to the rules
    bool headset; // it can be played in one. Player 0's records then come to `input` with `tracking`'s poses in them

    void (*open)(void *state, tine_frame *frame);
    void (*close)(void *state, tine_frame *frame);
    void (*begin)(void *state, tine_frame *frame); // another world is shown: a new game, a load, a jump in a replay
    void (*input)(void *state, tine_frame *frame, int32_t player, tine_input *input); // adds look and aim to a record
    void (*react)(void *state, tine_frame *frame);                                    // to the events of each tick
    void (*draw)(void *state, tine_frame *frame);
    // Before `draw`, in a layer "hud" that takes the pointer only. Never called in a headset: use panels there.
    void (*hud)(void *state, tine_frame *frame);

    // These fill the body of a dialog. `choose` edits the setup of a new game, which the title's picture then shows.
    void (*help)(void *state, tine_frame *frame, tine_rect body);
    void (*choose)(void *state, tine_frame *frame, tine_rect body, void *setup);
    const char *const *chosen; // the fields of the setup that `choose` edits, ending in NULL; playing again keeps them

    // A reload closes the view, and opens and begins it again; these members then get their values back. A view with
    // neither this nor `open` nor `close` just keeps all of its state, unless its size has changed.
    const tine_kept *kept;
} tine_view;

// Where the action is, for the map of a playtest. A game whose origin shifts gives it from where the origin began.
typedef struct tine_spot {
    bool known;
    tine_vec3 position;
    char name[TINE_MAX_NAME]; // of the room, area or stage; may be empty
    tine_entity entity;       // that is there, if any: time travel takes it for the player
} tine_spot;

tine_spot tine_spot_of(const tine_world *world, tine_entity entity, const char *name); // unknown without a transform

// A game's own account of a world, for result lines, the results screen and the high scores.
typedef struct tine_report {
    struct tine_metric {
        const char *name;  // in result lines: letters, digits and underscores
        const char *label; // on the results screen; NULL to leave it out there
        double value;
    } metrics[16];                       // up to the first without a name
    char summary[TINE_MAX_SCORE_DETAIL]; // beside a high score
    char message[160];                   // under "Victory!" or "Defeat"
    const char *encore;                  // the label of a button that plays on, by sending the command
    tine_command encore_command;
    tine_spot place; // a playtest asks for it all through each run
} tine_report;

// What one game hands on to the next, such as a collection or a rank: a struct in the setup, which `play` keeps in the
// player's folder. Being part of the setup, it is in saves and replays too.
typedef struct tine_career {
    const char *field; // of the setup
    // `career` is the player's as it stands without this game, which may have other games' gains since it began.
    void (*advance)(const tine_world *ended, void *career);
} tine_career;

typedef struct tine_game {
    const char *title, *tagline;
    const char *folder; // holds data/ and assets/. CMake's tine_add_game defines TINE_GAME_FOLDER as it
    const tine_rules *rules;
    void (*report)(const tine_world *world, tine_report *report); // `report` starts zeroed
    const tine_bot *bots;                                         // up to the first without a name; the best last
    int64_t tick_limit;                                           // of a bot's run, unless told; 0 for an hour
    int64_t title_tick;                                           // where the game behind the title starts
    tine_career career;
    tine_view view;
    const tine_character_range *characters; // for its pack: those that its code shows, or its players type (import.h)
} tine_game;

const tine_bot *tine_best_bot(const tine_game *game); // an idle one if it has none

// Returns the exit status: 0 for success, 1 for a failure or a bad file, 2 for a wrong call.
int tine_main(const tine_game *game, int argc, char **argv);

// A shipped program lacks what follows.

// Where the engine's own data, assets and typefaces are: share/tine of its installation or build. False if it is gone.
bool tine_share_folder(char path[TINE_MAX_PATH]);
// The game's `folder`; for an installed program, ../share/tine/games/NAME from its own folder, written to `path`.
const char *tine_game_folder(const tine_game *game, char path[TINE_MAX_PATH]);

// The engine's data, then the game's; `folder` stands in for its data/ unless NULL. Without an importer, assets that
// the rules do not read are only checked to exist.
tine_data *tine_game_data(const tine_game *game, const char *folder, tine_importer *importer, tine_error *error);

#endif
