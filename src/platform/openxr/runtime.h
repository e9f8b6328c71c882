// The inside of an OpenXR headset. The loader is opened only when one is asked for, so no program links to it.
#ifndef TINE_PLATFORM_OPENXR_RUNTIME_H
#define TINE_PLATFORM_OPENXR_RUNTIME_H

#include <SDL3/SDL_loadso.h>
#include <epoxy/glx.h>

#define XR_NO_PROTOTYPES
#define XR_USE_PLATFORM_XLIB
#define XR_USE_GRAPHICS_API_OPENGL
#include <openxr/openxr.h>
#include <openxr/openxr_platform.h>

#include "platform/headset.h"

// clang-format off
#define TINE_XR_FUNCTIONS(X)                                                                                           \
    X(DestroyInstance) X(ResultToString) X(GetSystem) X(PollEvent) X(StringToPath)                                     \
    X(GetOpenGLGraphicsRequirementsKHR) X(CreateSession) X(BeginSession) X(EndSession) X(RequestExitSession)           \
    X(DestroySession) X(EnumerateReferenceSpaces) X(CreateReferenceSpace) X(CreateActionSpace) X(LocateSpace)          \
    X(LocateViews) X(EnumerateViewConfigurationViews) X(EnumerateSwapchainFormats) X(CreateSwapchain)                  \
    X(EnumerateSwapchainImages) X(AcquireSwapchainImage) X(WaitSwapchainImage) X(ReleaseSwapchainImage)                \
    X(WaitFrame) X(BeginFrame) X(EndFrame) X(CreateActionSet) X(CreateAction) X(SuggestInteractionProfileBindings)     \
    X(AttachSessionActionSets) X(GetCurrentInteractionProfile) X(SyncActions) X(GetActionStateFloat)                   \
    X(GetActionStateVector2f) X(ApplyHapticFeedback)
// clang-format on

// Calls xrNAME. False if it fails, and the headset is then lost.
#define TINE_XR(headset, name, ...) tine_xr_check(headset, "xr" #name, (headset)->xr.name(__VA_ARGS__))

enum { TINE_XR_MOST_IMAGES = 16, TINE_XR_STYLES = TINE_VR_SIMPLE + 1 };

// The first five run in the order of a hand's controls.
typedef enum tine_xr_action {
    TINE_XR_TRIGGER,
    TINE_XR_GRIP,
    TINE_XR_PRIMARY,
    TINE_XR_SECONDARY,
    TINE_XR_STICK_CLICK,
    TINE_XR_MENU,
    TINE_XR_STICK,
    TINE_XR_GRIP_POSE,
    TINE_XR_AIM_POSE,
    TINE_XR_BUZZ,
    TINE_XR_ACTIONS
} tine_xr_action;

typedef struct tine_xr_hand {
    XrPath path;
    XrSpace grip, aim;
    tine_vr_style style;
} tine_xr_hand;

typedef struct tine_xr_eye {
    XrSwapchain swapchain;
    XrSwapchainImageOpenGLKHR images[TINE_XR_MOST_IMAGES];
    XrCompositionLayerProjectionView view;
} tine_xr_eye;

struct tine_headset {
    SDL_SharedObject *loader;
    struct {
#define TINE_XR_MEMBER(name) PFN_xr##name name;
        TINE_XR_FUNCTIONS(TINE_XR_MEMBER)
    } xr;
    tine_error loss; // once there is one, nothing more is asked of the runtime

    XrInstance instance;
    XrSystemId system;
    XrSession session;
    XrSessionState state;
    bool running;
    XrSpace floor, head;
    XrTime recentring; // when the runtime's origin is due to move, or 0

    XrActionSet action_set;
    XrAction actions[TINE_XR_ACTIONS];
    XrPath profiles[TINE_XR_STYLES];
    tine_xr_hand hands[TINE_HANDS];
    tine_vr_style style;

    tine_xr_eye eyes[TINE_EYES];
    XrTime display_time;
    bool in_frame, holds_images;
};

// runtime.c
bool tine_xr_check(tine_headset *headset, const char *call, XrResult result);
bool tine_xr_connect(tine_headset *headset); // as far as the system

// controllers.c
bool tine_xr_bind_controllers(tine_headset *headset);
bool tine_xr_note_styles(tine_headset *headset);
bool tine_xr_read_controllers(tine_headset *headset, tine_headset_frame *frame);

// eyes.c
bool tine_xr_create_eyes(tine_headset *headset);
bool tine_xr_acquire_eyes(tine_headset *headset, tine_headset_frame *frame);
bool tine_xr_submit(tine_headset *headset, bool drawn);

static inline tine_pose tine_xr_pose(XrPosef pose) {
    return (tine_pose){{pose.position.x, pose.position.y, pose.position.z},
                       {pose.orientation.x, pose.orientation.y, pose.orientation.z, pose.orientation.w}};
}

// At the frame's display time. False, also on a loss, unless the runtime has all of `needed` to say.
bool tine_xr_locate(tine_headset *headset, XrSpace space, XrSpaceLocationFlags needed, tine_pose *pose);

#endif
