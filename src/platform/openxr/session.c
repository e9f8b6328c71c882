// The life of a session, and of each of its frames.
#include <SDL3/SDL_video.h>
#include <stdlib.h>
#include <string.h>

#include "platform/openxr/runtime.h"
#include "tine/system.h"

static const double longest_goodbye = 2; // seconds

static bool describe_context(tine_headset *headset, XrGraphicsBindingOpenGLXlibKHR *binding) {
    // Epoxy aborts where there is no GLX, so it is asked only under X.
    GLXContext context = strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0 ? glXGetCurrentContext() : NULL;
    if (!context)
        return tine_fail(&headset->loss, "A headset needs OpenGL on X11 or XWayland, and this window has none.");
    Display *display = glXGetCurrentDisplay();
    int id = 0, screen = 0, visual = 0, count = 0;
    glXQueryContext(display, context, GLX_FBCONFIG_ID, &id);
    glXQueryContext(display, context, GLX_SCREEN, &screen);
    GLXFBConfig *configs = glXChooseFBConfig(display, screen, (int[]){GLX_FBCONFIG_ID, id, None}, &count);
    if (count == 0)
        return tine_fail(&headset->loss, "GLX does not know the window's configuration.");
    glXGetFBConfigAttrib(display, configs[0], GLX_VISUAL_ID, &visual);
    *binding = (XrGraphicsBindingOpenGLXlibKHR){XR_TYPE_GRAPHICS_BINDING_OPENGL_XLIB_KHR,
                                                NULL,
                                                display,
                                                (uint32_t)visual,
                                                configs[0],
                                                glXGetCurrentDrawable(),
                                                context};
    free(configs); // all that XFree does, without linking Xlib
    return true;
}

static bool create_session(tine_headset *headset) {
    XrGraphicsRequirementsOpenGLKHR needs = {.type = XR_TYPE_GRAPHICS_REQUIREMENTS_OPENGL_KHR};
    XrGraphicsBindingOpenGLXlibKHR binding;
    if (!TINE_XR(headset, GetOpenGLGraphicsRequirementsKHR, headset->instance, headset->system, &needs) ||
        !describe_context(headset, &binding))
        return false;
    int least = XR_VERSION_MAJOR(needs.minApiVersionSupported) * 10 + XR_VERSION_MINOR(needs.minApiVersionSupported);
    if (!epoxy_is_desktop_gl() || epoxy_gl_version() < least)
        return tine_fail(&headset->loss, "The headset needs desktop OpenGL %d.%d.", least / 10, least % 10);
    XrSessionCreateInfo info = {XR_TYPE_SESSION_CREATE_INFO, &binding, .systemId = headset->system};
    return TINE_XR(headset, CreateSession, headset->instance, &info, &headset->session);
}

static bool create_space(tine_headset *headset, XrReferenceSpaceType type, float height, XrSpace *space) {
    XrReferenceSpaceCreateInfo info = {XR_TYPE_REFERENCE_SPACE_CREATE_INFO, .referenceSpaceType = type,
                                       .poseInReferenceSpace = {.orientation.w = 1, .position.y = height}};
    return TINE_XR(headset, CreateReferenceSpace, headset->session, &info, space);
}

// A runtime that knows no floor has its local origin at about the eyes.
static bool create_spaces(tine_headset *headset) {
    XrReferenceSpaceType types[32];
    uint32_t count = 0;
    if (!TINE_XR(headset, EnumerateReferenceSpaces, headset->session, TINE_LENGTH(types), &count, types))
        return false;
    bool has_floor = false;
    for (uint32_t i = 0; i < count; i++)
        has_floor |= types[i] == XR_REFERENCE_SPACE_TYPE_STAGE;
    return create_space(headset, XR_REFERENCE_SPACE_TYPE_VIEW, 0, &headset->head) &&
           (has_floor ? create_space(headset, XR_REFERENCE_SPACE_TYPE_STAGE, 0, &headset->floor)
                      : create_space(headset, XR_REFERENCE_SPACE_TYPE_LOCAL, -TINE_EYE_HEIGHT, &headset->floor));
}

tine_headset *tine_headset_open(tine_window *window, tine_error *error) {
    (void)window; // its context is current
    tine_headset *headset = tine_alloc(sizeof *headset);
    if (tine_xr_connect(headset) && create_session(headset) && create_spaces(headset) && tine_xr_create_eyes(headset) &&
        tine_xr_bind_controllers(headset))
        return headset;
    tine_fail(error, "%s", headset->loss.message);
    tine_headset_close(headset);
    return NULL;
}

static void enter(tine_headset *headset, XrSessionState state) {
    static const char *const names[] = {"unknown", "idle",     "ready",      "synchronized", "visible",
                                        "focused", "stopping", "being lost", "exiting"};
    if (state <= XR_SESSION_STATE_EXITING)
        tine_log("headset: the session is %s", names[state]);
    headset->state = state;
    if (state == XR_SESSION_STATE_READY) {
        XrSessionBeginInfo info = {XR_TYPE_SESSION_BEGIN_INFO, NULL, XR_VIEW_CONFIGURATION_TYPE_PRIMARY_STEREO};
        headset->running = TINE_XR(headset, BeginSession, headset->session, &info);
    } else if (state == XR_SESSION_STATE_STOPPING) {
        headset->running = false;
        TINE_XR(headset, EndSession, headset->session);
    } else if (state == XR_SESSION_STATE_LOSS_PENDING) {
        tine_fail(&headset->loss, "The connection to the headset was lost.");
    }
}

static void hear(tine_headset *headset, const void *event) {
    switch (((const XrEventDataBaseHeader *)event)->type) {
    case XR_TYPE_EVENT_DATA_SESSION_STATE_CHANGED:
        enter(headset, ((const XrEventDataSessionStateChanged *)event)->state);
        break;
    case XR_TYPE_EVENT_DATA_REFERENCE_SPACE_CHANGE_PENDING:
        headset->recentring = ((const XrEventDataReferenceSpaceChangePending *)event)->changeTime;
        break;
    case XR_TYPE_EVENT_DATA_INTERACTION_PROFILE_CHANGED: tine_xr_note_styles(headset); break;
    case XR_TYPE_EVENT_DATA_INSTANCE_LOSS_PENDING:
        tine_fail(&headset->loss, "The headset's runtime has stopped.");
        break;
    default: break;
    }
}

static bool poll_events(tine_headset *headset) {
    while (headset->loss.count == 0) {
        XrEventDataBuffer event = {.type = XR_TYPE_EVENT_DATA_BUFFER};
        XrResult result = headset->xr.PollEvent(headset->instance, &event);
        if (result != XR_SUCCESS)
            return tine_xr_check(headset, "xrPollEvent", result);
        hear(headset, &event);
    }
    return false;
}

static bool begin_frame(tine_headset *headset, bool *should_render) {
    XrFrameState timing = {.type = XR_TYPE_FRAME_STATE};
    headset->in_frame = TINE_XR(headset, WaitFrame, headset->session, NULL, &timing) &&
                        TINE_XR(headset, BeginFrame, headset->session, NULL);
    headset->display_time = timing.predictedDisplayTime;
    *should_render = timing.shouldRender;
    return headset->in_frame;
}

static void fill_frame(tine_headset *headset, tine_headset_frame *frame, bool should_render) {
    frame->focused = headset->state == XR_SESSION_STATE_FOCUSED;
    frame->head_tracked =
        tine_xr_locate(headset, headset->head,
                       XR_SPACE_LOCATION_ORIENTATION_VALID_BIT | XR_SPACE_LOCATION_POSITION_VALID_BIT |
                           XR_SPACE_LOCATION_POSITION_TRACKED_BIT,
                       &frame->head);
    frame->recentred = headset->recentring && headset->display_time >= headset->recentring;
    if (frame->recentred)
        headset->recentring = 0;
    if (tine_xr_read_controllers(headset, frame) && should_render)
        frame->wants_pictures = tine_xr_acquire_eyes(headset, frame);
}

bool tine_headset_begin(tine_headset *headset, tine_headset_frame *frame, tine_error *error) {
    *frame = (tine_headset_frame){0};
    bool should_render = false;
    frame->running = poll_events(headset) && headset->running && begin_frame(headset, &should_render);
    frame->quit = headset->state == XR_SESSION_STATE_EXITING;
    if (frame->running)
        fill_frame(headset, frame, should_render);
    return headset->loss.count == 0 || tine_fail(error, "%s", headset->loss.message);
}

void tine_headset_end(tine_headset *headset, bool drawn) {
    if (headset->in_frame && headset->loss.count == 0)
        tine_xr_submit(headset, drawn);
    headset->in_frame = false;
}

// A runtime may need more frames before it lets a session stop.
static void end_session(tine_headset *headset) {
    if (!poll_events(headset) || !headset->running || !TINE_XR(headset, RequestExitSession, headset->session))
        return;
    double deadline = tine_clock_seconds() + longest_goodbye;
    while (poll_events(headset) && headset->state != XR_SESSION_STATE_EXITING && tine_clock_seconds() < deadline) {
        bool should_render;
        if (headset->running && begin_frame(headset, &should_render))
            tine_headset_end(headset, false);
        else
            tine_sleep(0.005);
    }
}

// Spaces, swapchains and actions go with their parents.
void tine_headset_close(tine_headset *headset) {
    if (!headset)
        return;
    if (headset->session) {
        end_session(headset);
        headset->xr.DestroySession(headset->session);
    }
    if (headset->xr.DestroyInstance)
        headset->xr.DestroyInstance(headset->instance);
    SDL_UnloadObject(headset->loader);
    tine_free(headset);
}
