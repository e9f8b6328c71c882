// One OpenXR action for each control of a hand; the game's own actions are bound to those by controls.h.
#include <stdio.h>

#include "platform/openxr/runtime.h"

static const struct {
    const char *name, *label;
    XrActionType type;
} actions[TINE_XR_ACTIONS] = {
    {"trigger", "Trigger", XR_ACTION_TYPE_FLOAT_INPUT},
    {"grip", "Grip", XR_ACTION_TYPE_FLOAT_INPUT},
    {"primary", "Primary button", XR_ACTION_TYPE_FLOAT_INPUT},
    {"secondary", "Secondary button", XR_ACTION_TYPE_FLOAT_INPUT},
    {"stick_click", "Stick click", XR_ACTION_TYPE_FLOAT_INPUT},
    {"menu", "Menu", XR_ACTION_TYPE_FLOAT_INPUT},
    {"stick", "Stick", XR_ACTION_TYPE_VECTOR2F_INPUT},
    {"grip_pose", "Hand", XR_ACTION_TYPE_POSE_INPUT},
    {"aim_pose", "Aim", XR_ACTION_TYPE_POSE_INPUT},
    {"buzz", "Vibration", XR_ACTION_TYPE_VIBRATION_OUTPUT},
};

// What each action up to the stick is bound to, under /user/hand/SIDE/input/.
typedef struct profile {
    const char *path;
    const char *inputs[TINE_HANDS][TINE_XR_STICK + 1];
} profile;

#define INDEX_HAND                                                                                                     \
    { "trigger/value", "squeeze/value", "a/click", "b/click", "thumbstick/click", NULL, "thumbstick" }
#define VIVE_HAND                                                                                                      \
    { "trigger/value", "squeeze/click", NULL, "menu/click", "trackpad/click", NULL, "trackpad" }
static const profile profiles[TINE_XR_STYLES] = {
    [TINE_VR_TOUCH] = {"/interaction_profiles/oculus/touch_controller",
                       {{"trigger/value", "squeeze/value", "x/click", "y/click", "thumbstick/click", "menu/click",
                         "thumbstick"},
                        INDEX_HAND}},
    [TINE_VR_INDEX] = {"/interaction_profiles/valve/index_controller", {INDEX_HAND, INDEX_HAND}},
    [TINE_VR_VIVE] = {"/interaction_profiles/htc/vive_controller", {VIVE_HAND, VIVE_HAND}},
    [TINE_VR_SIMPLE] = {"/interaction_profiles/khr/simple_controller",
                        {{"select/click", "select/click", [TINE_XR_MENU] = "menu/click"},
                         {"select/click", "select/click", [TINE_XR_STICK_CLICK] = "menu/click"}}},
};

static const char *const hand_paths[TINE_HANDS] = {"/user/hand/left", "/user/hand/right"};

static bool create_actions(tine_headset *headset) {
    XrActionSetCreateInfo set = {XR_TYPE_ACTION_SET_CREATE_INFO, .actionSetName = "hands",
                                 .localizedActionSetName = "Hands"};
    XrPath hands[TINE_HANDS] = {0};
    bool ok = TINE_XR(headset, CreateActionSet, headset->instance, &set, &headset->action_set);
    for (int32_t hand = 0; ok && hand < TINE_HANDS; hand++) {
        ok = TINE_XR(headset, StringToPath, headset->instance, hand_paths[hand], &hands[hand]);
        headset->hands[hand].path = hands[hand];
    }
    for (int32_t i = 0; ok && i < TINE_XR_ACTIONS; i++) {
        XrActionCreateInfo info = {XR_TYPE_ACTION_CREATE_INFO, .actionType = actions[i].type,
                                   .countSubactionPaths = TINE_HANDS, .subactionPaths = hands};
        snprintf(info.actionName, sizeof info.actionName, "%s", actions[i].name);
        snprintf(info.localizedActionName, sizeof info.localizedActionName, "%s", actions[i].label);
        ok = TINE_XR(headset, CreateAction, headset->action_set, &info, &headset->actions[i]);
    }
    return ok;
}

static bool suggest(tine_headset *headset, tine_vr_style style) {
    static const char *const common[TINE_XR_ACTIONS] = {
        [TINE_XR_GRIP_POSE] = "grip/pose", [TINE_XR_AIM_POSE] = "aim/pose", [TINE_XR_BUZZ] = "haptic"};
    XrActionSuggestedBinding bindings[TINE_HANDS * TINE_XR_ACTIONS];
    uint32_t count = 0;
    bool ok = TINE_XR(headset, StringToPath, headset->instance, profiles[style].path, &headset->profiles[style]);
    for (int32_t i = 0; ok && i < TINE_LENGTH(bindings); i++) {
        int32_t hand = i / TINE_XR_ACTIONS, action = i % TINE_XR_ACTIONS;
        const char *part = action <= TINE_XR_STICK ? profiles[style].inputs[hand][action] : common[action];
        if (!part)
            continue;
        char path[XR_MAX_PATH_LENGTH];
        snprintf(path, sizeof path, "%s/%s/%s", hand_paths[hand], action == TINE_XR_BUZZ ? "output" : "input", part);
        bindings[count].action = headset->actions[action];
        ok = TINE_XR(headset, StringToPath, headset->instance, path, &bindings[count++].binding);
    }
    XrInteractionProfileSuggestedBinding suggestion = {XR_TYPE_INTERACTION_PROFILE_SUGGESTED_BINDING, NULL,
                                                       headset->profiles[style], count, bindings};
    return ok && TINE_XR(headset, SuggestInteractionProfileBindings, headset->instance, &suggestion);
}

static bool create_space(tine_headset *headset, tine_xr_action action, XrPath hand, XrSpace *space) {
    XrActionSpaceCreateInfo info = {XR_TYPE_ACTION_SPACE_CREATE_INFO, NULL, headset->actions[action], hand,
                                    .poseInActionSpace.orientation.w = 1};
    return TINE_XR(headset, CreateActionSpace, headset->session, &info, space);
}

bool tine_xr_bind_controllers(tine_headset *headset) {
    bool ok = create_actions(headset);
    for (int32_t style = 0; ok && style < TINE_XR_STYLES; style++)
        ok = suggest(headset, (tine_vr_style)style);
    for (tine_xr_hand *hand = headset->hands; ok && hand < headset->hands + TINE_HANDS; hand++)
        ok = create_space(headset, TINE_XR_GRIP_POSE, hand->path, &hand->grip) &&
             create_space(headset, TINE_XR_AIM_POSE, hand->path, &hand->aim);
    XrSessionActionSetsAttachInfo info = {XR_TYPE_SESSION_ACTION_SETS_ATTACH_INFO, NULL, 1, &headset->action_set};
    return ok && TINE_XR(headset, AttachSessionActionSets, headset->session, &info);
}

bool tine_xr_note_styles(tine_headset *headset) {
    for (tine_xr_hand *hand = headset->hands; hand < headset->hands + TINE_HANDS; hand++) {
        XrInteractionProfileState state = {.type = XR_TYPE_INTERACTION_PROFILE_STATE};
        if (!TINE_XR(headset, GetCurrentInteractionProfile, headset->session, hand->path, &state))
            return false;
        for (int32_t style = 0; style < TINE_XR_STYLES; style++)
            if (state.interactionProfile == headset->profiles[style])
                headset->style = hand->style = (tine_vr_style)style;
    }
    return true;
}

static XrActionStateGetInfo asking(const tine_headset *headset, tine_xr_action action, tine_hand hand) {
    return (XrActionStateGetInfo){XR_TYPE_ACTION_STATE_GET_INFO, NULL, headset->actions[action],
                                  headset->hands[hand].path};
}

static float value_of(tine_headset *headset, tine_xr_action action, tine_hand hand) {
    XrActionStateGetInfo info = asking(headset, action, hand);
    XrActionStateFloat state = {.type = XR_TYPE_ACTION_STATE_FLOAT};
    return TINE_XR(headset, GetActionStateFloat, headset->session, &info, &state) ? state.currentState : 0;
}

static tine_vec2 lean_of(tine_headset *headset, tine_hand hand) {
    XrActionStateGetInfo info = asking(headset, TINE_XR_STICK, hand);
    XrActionStateVector2f state = {.type = XR_TYPE_ACTION_STATE_VECTOR2F};
    TINE_XR(headset, GetActionStateVector2f, headset->session, &info, &state);
    return (tine_vec2){state.currentState.x, state.currentState.y};
}

static void read_buttons(tine_headset *headset, tine_hand hand, tine_headset_frame *frame) {
    tine_controller controller = {headset->hands[hand].style, .lean = lean_of(headset, hand)};
    for (tine_xr_action action = 0; action <= TINE_XR_STICK_CLICK; action++)
        controller.buttons[action] = value_of(headset, action, hand);
    tine_headset_set_controller(frame, hand, controller);
}

// With no stick at all, the one spare button pushes both forward: that moves the player, whichever hand leads.
static void stand_in_for_sticks(tine_headset_frame *frame) {
    float *spare = &frame->controls[TINE_VR_RIGHT_STICK - TINE_VR_LEFT_TRIGGER];
    tine_headset_set_stick(frame, TINE_LEFT_HAND, (tine_vec2){0, *spare});
    tine_headset_set_stick(frame, TINE_RIGHT_HAND, (tine_vec2){0, *spare});
    *spare = 0;
}

bool tine_xr_read_controllers(tine_headset *headset, tine_headset_frame *frame) {
    XrActiveActionSet set = {headset->action_set, XR_NULL_PATH};
    XrActionsSyncInfo sync = {XR_TYPE_ACTIONS_SYNC_INFO, NULL, 1, &set};
    if (!TINE_XR(headset, SyncActions, headset->session, &sync))
        return false;
    for (tine_hand hand = TINE_LEFT_HAND; hand <= TINE_RIGHT_HAND; hand++) {
        tine_pose grip = {0}, aim = {0};
        frame->hand_tracked[hand] =
            tine_xr_locate(headset, headset->hands[hand].grip, XR_SPACE_LOCATION_POSITION_VALID_BIT, &grip) &&
            tine_xr_locate(headset, headset->hands[hand].aim, XR_SPACE_LOCATION_ORIENTATION_VALID_BIT, &aim);
        frame->hands[hand] = (tine_pose){grip.position, aim.rotation};
        read_buttons(headset, hand, frame);
    }
    frame->controls[TINE_VR_MENU - TINE_VR_LEFT_TRIGGER] = value_of(headset, TINE_XR_MENU, TINE_LEFT_HAND);
    if (headset->hands[TINE_RIGHT_HAND].style == TINE_VR_SIMPLE)
        stand_in_for_sticks(frame);
    frame->style = headset->style;
    return headset->loss.count == 0;
}

void tine_headset_buzz(tine_headset *headset, tine_hand hand, float strength, float seconds) {
    XrHapticActionInfo info = {XR_TYPE_HAPTIC_ACTION_INFO, NULL, headset->actions[TINE_XR_BUZZ],
                               headset->hands[hand].path};
    XrHapticVibration buzz = {XR_TYPE_HAPTIC_VIBRATION, NULL, (XrDuration)((double)seconds * 1e9),
                              XR_FREQUENCY_UNSPECIFIED, tine_clamp(strength, 0, 1)};
    if (headset->state == XR_SESSION_STATE_FOCUSED && headset->loss.count == 0)
        TINE_XR(headset, ApplyHapticFeedback, headset->session, &info, (const XrHapticBaseHeader *)&buzz);
}
