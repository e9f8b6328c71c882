// Typed text and the keyboard's layout. Text goes through a field out of sight, which brings dead keys, input methods,
// pasting and a phone's keyboard. page.h has the C side.

const TineText = {
    /** @type {HTMLInputElement | null} */
    field: null,

    /** @param {(character: string) => void} typed */
    openField(typed) {
        const held = " "; // so that Backspace has something to delete
        const field = Object.assign(document.createElement("input"), { value: held, tabIndex: -1, spellcheck: false });
        field.autocomplete = field.autocapitalize = "off";
        field.ariaLabel = "Text for the game";
        field.style.cssText = "position: fixed; top: 0; left: 0; opacity: 0; font-size: 16px; pointer-events: none";
        const handOver = () => {
            for (const character of field.value ? field.value.replace(held, "") : "\b") typed(character);
            field.value = held;
        };
        field.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || handOver());
        field.addEventListener("compositionend", handOver);
        // A phone shows its keyboard only for a focus that a touch gives.
        addEventListener("touchend", () => {
            if (document.activeElement !== field) return;
            field.blur();
            field.focus();
        });
        TineText.field = document.body.appendChild(field);
    },

    /** @param {(code: string, key: string) => void} labelled */
    watchLayout(labelled) {
        const read = () =>
            navigator.keyboard?.getLayoutMap().then(
                (layout) => layout.forEach((key, code) => labelled(code, key)),
                () => {}, // a page in another site's frame may not ask
            );
        read();
        addEventListener("focus", read);
    },

    /** @param {number} callback @param {number} context @param {string[]} texts */
    call(callback, context, ...texts) {
        const top = stackSave();
        const words = [context, ...texts.map((text) => stringToUTF8OnStack(text))];
        dynCall(`v${"p".repeat(words.length)}`, callback, words);
        stackRestore(top);
    },
};

addToLibrary({
    $TineText: TineText,
    $TineText__deps: ["$dynCall", "$stackSave", "$stackRestore", "$stringToUTF8OnStack"],

    tine_page_open_text__deps: ["$TineText"],
    /** @param {number} typed @param {number} labelled @param {number} context */
    tine_page_open_text: (typed, labelled, context) => {
        TineText.openField((character) => TineText.call(typed, context, character));
        TineText.watchLayout((code, key) => TineText.call(labelled, context, code, key));
    },
    tine_page_follow_typing__deps: ["$TineText"],
    /** @param {number} typing */
    tine_page_follow_typing: (typing) => {
        if (typing) TineText.field?.focus();
        else TineText.field?.blur();
    },
});
