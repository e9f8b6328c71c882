// What a page and the game in it offer each other.

/** A text or a widget that the game shows, in the pixels of CSS. A widget's text is its id. */
interface ScreenElement {
    text: string;
    x: number;
    y: number;
    width: number;
    height: number;
    focused: boolean;
}

interface GameHooks {
    onCrash?(cause: unknown): void;
    /** The game has closed itself, as a replay's Quit does. */
    onEnd?(): void;
    onGraphics?(present: boolean): void;
    /** The game can be played in a headset. Call `play` in a gesture; it lasts as long as the session. */
    onHeadset?(play: () => Promise<void>): void;
    onStorageFault?(full: boolean): void;
    /** Set by the game, once it has a window. */
    screen?(): ScreenElement[];
}

interface Game extends GameHooks {
    FS: typeof FS;
    /** The exit status, or nothing if the game goes on in the page's frames. */
    callMain(words: string[]): number | undefined;
}

interface Download {
    url: string;
    size: number;
}

/** What the build writes into a game's page. */
interface Manifest {
    name: string;
    script: string;
    program: Download;
    pack: Download;
    jolt: Download | null;
}

interface CommandResult {
    status: number | undefined;
    output: string;
    messages: string;
}

interface Window {
    tine: {
        run(words: string[], files?: Record<string, ArrayLike<number>>): Promise<CommandResult>;
        screen(): ScreenElement[];
    };
}
