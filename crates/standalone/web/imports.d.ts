// What the player calls: the `page` namespace of crates/player/src/platform/web.rs and ../src/web.rs.

import type { Happening, Size } from "./devices.js";

declare global {
  var page: {
    canvas(): HTMLCanvasElement;
    next_frame(): Promise<Size>;
    next_happening(): Happening | undefined;
    tilts(): Float32Array;
    rumble(strength: number, seconds: number): void;
    set_fullscreen(on: boolean): void;
    is_fullscreen(): boolean;
    show_cursor(shows: boolean): void;
    read(key: string): string | null;
    write(key: string, text: string): void;
    fail(why: string, log: string, replay: string): void;
  };
}
