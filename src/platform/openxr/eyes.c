// A swapchain for each eye, and handing the pictures over.
#include "platform/openxr/runtime.h"

// The renderer's pixels are already encoded, and desktop OpenGL stores them in such a texture as they are.
static const int64_t color_format = GL_SRGB8_ALPHA8;
static const XrViewConfigurationType stereo = XR_VIEW_CONFIGURATION_TYPE_PRIMARY_STEREO;

static bool check_format(tine_headset *headset) {
    int64_t formats[256];
    uint32_t count = 0;
    if (!TINE_XR(headset, EnumerateSwapchainFormats, headset->session, TINE_LENGTH(formats), &count, formats))
        return false;
    for (uint32_t i = 0; i < count; i++)
        if (formats[i] == color_format)
            return true;
    return tine_fail(&headset->loss, "The OpenXR runtime takes no sRGB pictures.");
}

static bool create_eye(tine_headset *headset, tine_xr_eye *eye, const XrViewConfigurationView *size) {
    XrSwapchainCreateInfo info = {XR_TYPE_SWAPCHAIN_CREATE_INFO,
                                  .usageFlags =
                                      XR_SWAPCHAIN_USAGE_COLOR_ATTACHMENT_BIT | XR_SWAPCHAIN_USAGE_TRANSFER_SRC_BIT,
                                  .format = color_format,
                                  .sampleCount = 1,
                                  .width = size->recommendedImageRectWidth,
                                  .height = size->recommendedImageRectHeight,
                                  .faceCount = 1,
                                  .arraySize = 1,
                                  .mipCount = 1};
    if (!TINE_XR(headset, CreateSwapchain, headset->session, &info, &eye->swapchain))
        return false;
    eye->view = (XrCompositionLayerProjectionView){
        XR_TYPE_COMPOSITION_LAYER_PROJECTION_VIEW,
        .subImage = {eye->swapchain, .imageRect.extent = {(int32_t)info.width, (int32_t)info.height}}};
    for (int32_t i = 0; i < TINE_XR_MOST_IMAGES; i++)
        eye->images[i].type = XR_TYPE_SWAPCHAIN_IMAGE_OPENGL_KHR;
    uint32_t count = 0;
    return TINE_XR(headset, EnumerateSwapchainImages, eye->swapchain, TINE_XR_MOST_IMAGES, &count,
                   (XrSwapchainImageBaseHeader *)eye->images);
}

// Both get the left eye's size, since the renderer draws them in one set of buffers.
bool tine_xr_create_eyes(tine_headset *headset) {
    XrViewConfigurationView sizes[TINE_EYES] = {{.type = XR_TYPE_VIEW_CONFIGURATION_VIEW},
                                                {.type = XR_TYPE_VIEW_CONFIGURATION_VIEW}};
    uint32_t count = 0;
    return TINE_XR(headset, EnumerateViewConfigurationViews, headset->instance, headset->system, stereo, TINE_EYES,
                   &count, sizes) &&
           check_format(headset) && create_eye(headset, &headset->eyes[0], sizes) &&
           create_eye(headset, &headset->eyes[1], sizes);
}

static bool acquire(tine_headset *headset, tine_xr_eye *eye, const XrView *view, tine_eye *out) {
    uint32_t index = 0;
    XrSwapchainImageWaitInfo wait = {XR_TYPE_SWAPCHAIN_IMAGE_WAIT_INFO, .timeout = XR_INFINITE_DURATION};
    if (!TINE_XR(headset, AcquireSwapchainImage, eye->swapchain, NULL, &index) ||
        !TINE_XR(headset, WaitSwapchainImage, eye->swapchain, &wait))
        return false;
    eye->view.pose = view->pose;
    eye->view.fov = view->fov;
    *out = (tine_eye){tine_xr_pose(view->pose),
                      tanf(view->fov.angleLeft),
                      tanf(view->fov.angleRight),
                      tanf(view->fov.angleDown),
                      tanf(view->fov.angleUp),
                      .texture = eye->images[index].image,
                      .width = eye->view.subImage.imageRect.extent.width,
                      .height = eye->view.subImage.imageRect.extent.height};
    return true;
}

bool tine_xr_acquire_eyes(tine_headset *headset, tine_headset_frame *frame) {
    XrViewLocateInfo when = {XR_TYPE_VIEW_LOCATE_INFO, NULL, stereo, headset->display_time, headset->floor};
    XrViewState state = {.type = XR_TYPE_VIEW_STATE};
    XrView views[TINE_EYES] = {{.type = XR_TYPE_VIEW}, {.type = XR_TYPE_VIEW}};
    uint32_t count = 0;
    XrViewStateFlags valid = XR_VIEW_STATE_ORIENTATION_VALID_BIT | XR_VIEW_STATE_POSITION_VALID_BIT;
    headset->holds_images = TINE_XR(headset, LocateViews, headset->session, &when, &state, TINE_EYES, &count, views) &&
                            (state.viewStateFlags & valid) == valid &&
                            acquire(headset, &headset->eyes[0], &views[0], &frame->eyes[0]) &&
                            acquire(headset, &headset->eyes[1], &views[1], &frame->eyes[1]);
    return headset->holds_images;
}

bool tine_xr_submit(tine_headset *headset, bool drawn) {
    for (int32_t i = 0; headset->holds_images && i < TINE_EYES; i++)
        if (!TINE_XR(headset, ReleaseSwapchainImage, headset->eyes[i].swapchain, NULL))
            return false;
    XrCompositionLayerProjectionView views[TINE_EYES] = {headset->eyes[0].view, headset->eyes[1].view};
    XrCompositionLayerProjection layer = {XR_TYPE_COMPOSITION_LAYER_PROJECTION, .space = headset->floor,
                                          .viewCount = TINE_EYES, .views = views};
    const XrCompositionLayerBaseHeader *layers = (const XrCompositionLayerBaseHeader *)&layer;
    XrFrameEndInfo info = {XR_TYPE_FRAME_END_INFO, .displayTime = headset->display_time,
                           .environmentBlendMode = XR_ENVIRONMENT_BLEND_MODE_OPAQUE,
                           .layerCount = drawn && headset->holds_images, .layers = &layers};
    headset->holds_images = false;
    return TINE_XR(headset, EndFrame, headset->session, &info);
}
