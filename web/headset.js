// The button that takes a game into a headset. Only a game that can be played in one asks for it.

const insecure = "To play this game in a headset, open it over HTTPS: browsers offer VR only there.";

/**
 * @param {HTMLElement} button @param {() => Promise<void>} play lasts as long as the session
 * @param {(text: string) => void} tell
 */
export function offerHeadset(button, play, tell) {
    if (!isSecureContext) return tell(insecure);
    let playing = false;
    const refresh = async () => {
        // The question is refused in a frame that its parent does not allow VR.
        const supported = await navigator.xr?.isSessionSupported("immersive-vr").catch(() => false);
        button.hidden = playing || !supported;
    };
    button.onclick = async () => {
        playing = button.hidden = true;
        tell("");
        await play().catch((cause) => tell(`The headset could not be used: ${cause.message}`));
        playing = false;
        await refresh();
    };
    navigator.xr?.addEventListener("devicechange", refresh);
    void refresh();
}
