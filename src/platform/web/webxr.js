// A headset's session, and what each of its frames tells. webxr.h has the C side.

const TineXR = {
    sides: ["left", "right"],
    framebuffer: 0,
    wasReset: false,
    /** @type {{session: XRSession, floor: XRReferenceSpace, layer: XRWebGLLayer} | null} */
    running: null,
    /** Within the session's callback. @type {XRFrame | null} */
    frame: null,
    /** @type {XRViewerPose | undefined} */
    viewer: undefined,

    /** Must be called in a gesture, and lasts as long as the session. @param {number} scale */
    play: async (scale) => {
        const xr = /** @type {XRSystem} */ (navigator.xr);
        const session = await xr.requestSession("immersive-vr", { requiredFeatures: ["local-floor"] });
        const ended = new Promise((resolve) => session.addEventListener("end", resolve));
        const end = () => void session.end().catch(() => {}); // which fails only if it is over already
        try {
            // Where the headset has another graphics device, this loses the context and waits for the new one.
            await GLctx.makeXRCompatible();
            const floor = await session.requestReferenceSpace("local-floor");
            // The scene's depth and samples are in the renderer's own buffers.
            const wanted = { alpha: false, antialias: false, depth: false, framebufferScaleFactor: scale };
            const layer = new XRWebGLLayer(session, GLctx, wanted);
            void session.updateRenderState({ baseLayer: layer });
            floor.addEventListener("reset", () => (TineXR.wasReset = true));
            session.addEventListener("visibilitychange", TinePage.followSight);
            TinePage.canvas().addEventListener("webglcontextlost", end); // the layer goes with the context
            TineXR.running = { session, floor, layer };
            TinePage.session = session;
            TinePage.followSound();
            session.requestAnimationFrame(TineXR.animate);
            await ended;
        } finally {
            end();
            TinePage.canvas().removeEventListener("webglcontextlost", end);
            TineXR.running = TinePage.session = null;
            TinePage.followSight();
        }
    },

    /** @param {number} _time @param {XRFrame} frame */
    animate(_time, frame) {
        if (!TineXR.running) return;
        const { session, floor, layer } = TineXR.running;
        session.requestAnimationFrame(TineXR.animate);
        TineXR.frame = frame;
        TineXR.viewer = frame.getViewerPose(floor);
        GL.framebuffers[TineXR.framebuffer] = layer.framebuffer; // an emulator's is null, which binds the canvas
        try {
            if (TinePage.isVisible()) TinePage.frame();
        } finally {
            TineXR.frame = null;
            TineXR.viewer = undefined;
            if (!TinePage.step) void session.end(); // so that the page can say why the game stopped
        }
    },

    /** @param {number} side */
    controller(side) {
        for (const source of TineXR.running?.session.inputSources ?? [])
            if (source.handedness === TineXR.sides[side] && source.gamepad?.mapping === "xr-standard") return source;
        return undefined;
    },

    /** @param {number} address @param {XRRigidTransform} transform */
    writePose(address, { position, orientation }) {
        const { x, y, z, w } = orientation;
        HEAPF32.set([position.x, position.y, position.z, x, y, z, w], address / 4);
    },

    /** @param {XRSpace | undefined} space @param {number} address */
    locate(space, address) {
        const pose = space && TineXR.running && TineXR.frame?.getPose(space, TineXR.running.floor);
        if (pose) TineXR.writePose(address, pose.transform);
        return Boolean(pose);
    },
};

const tineXRFunctions = {
    $TineXR: TineXR,
    $TineXR__deps: ["$TinePage", "$GL", "$UTF8ToString"],

    /** @param {number} scale */
    tine_webxr_offer: (scale) => {
        Module.onHeadset?.(() => TineXR.play(scale));
        return (TineXR.framebuffer = GL.getNewId(GL.framebuffers));
    },
    tine_webxr_end: () => void TineXR.running?.session.end(),

    tine_webxr_is_running: () => TineXR.running !== null,
    tine_webxr_is_focused: () => TineXR.running?.session.visibilityState === "visible",
    tine_webxr_was_reset: () => {
        const was = TineXR.wasReset;
        TineXR.wasReset = false;
        return was;
    },

    /** @param {number} pose */
    tine_webxr_locate_head: (pose) => {
        if (!TineXR.viewer || TineXR.viewer.emulatedPosition) return false;
        TineXR.writePose(pose, TineXR.viewer.transform);
        return true;
    },
    /** @param {number} side @param {number} out */
    tine_webxr_locate_eye: (side, out) => {
        const view = TineXR.viewer?.views.find(({ eye }) => eye === TineXR.sides[side]);
        const viewport = view && TineXR.running?.layer.getViewport(view);
        if (!viewport) return false;
        TineXR.writePose(out, view.transform);
        HEAPF32.set(view.projectionMatrix, out / 4 + 7);
        HEAPF32.set([viewport.x, viewport.y, viewport.width, viewport.height], out / 4 + 7 + 16);
        return true;
    },
    /** @param {number} side @param {number} grip @param {number} aim */
    tine_webxr_locate_hand: (side, grip, aim) => {
        const source = TineXR.controller(side);
        return TineXR.locate(source?.gripSpace, grip) && TineXR.locate(source?.targetRaySpace, aim);
    },
    /** @param {number} side @param {number} profile */
    tine_webxr_has_profile: (side, profile) => TineXR.controller(side)?.profiles.includes(UTF8ToString(profile)),
    /** @param {number} side @param {number} out */
    tine_webxr_read_gamepad: (side, out) => {
        const gamepad = TineXR.controller(side)?.gamepad;
        if (!gamepad) return 0;
        HEAPF32.set(gamepad.axes.slice(0, 4), out / 4);
        HEAPF32.set(gamepad.buttons.slice(0, 6).map((button) => button.value), out / 4 + 4);
        return gamepad.buttons.length;
    },
    /** @param {number} side @param {number} strength @param {number} seconds */
    tine_webxr_pulse: (side, strength, seconds) =>
        void TineXR.controller(side)?.gamepad?.hapticActuators?.[0]?.pulse(strength, seconds * 1000),
};
autoAddDeps(tineXRFunctions, "$TineXR");
addToLibrary(tineXRFunctions);
