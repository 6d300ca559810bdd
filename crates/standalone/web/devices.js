// Turns the browser's keys, mouse, fingers and pads into the happenings that crates/player/src/platform/web.rs reads.

/** @typedef {{ x: number, y: number }} Size */
/** @typedef {{ kind: string, text?: string, id?: number, x?: number, y?: number, down?: boolean }} Happening */

const MOUSE = ["MouseLeft", "MouseMiddle", "MouseRight"];
// In the order of the standard mapping.
const PAD = ["A", "B", "X", "Y", "LeftBumper", "RightBumper", "LeftTrigger", "RightTrigger", "Select", "Start",
  "LeftStick", "RightStick", "Up", "Down", "Left", "Right"].map((name) => `Pad${name}`);
// A notch of the wheel, by whether it is told in pixels, lines or pages.
const NOTCH = [100, 3, 1];
// Left to the browser: reloading, its own fullscreen and its tools.
const BROWSER_KEYS = ["F5", "F11", "F12"];

/** @returns {Gamepad[]} */
function pads() {
  try {
    return /** @type {Gamepad[]} */ (navigator.getGamepads().filter(Boolean));
  } catch {
    // A frame may be forbidden them.
    return [];
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {() => Size} pixels Gives the canvas's size as the game has it.
 */
export function watchDevices(canvas, pixels) {
  /** @type {Happening[]} */
  const waiting = [];
  /** @param {string} text @param {boolean} down */
  const key = (text, down) => waiting.push({ kind: "key", text, down });
  const blur = () => waiting.push({ kind: "blur" });
  /** @param {PointerEvent} event */
  const place = (event) => {
    const [box, size] = [canvas.getBoundingClientRect(), pixels()];
    return { x: (event.clientX - box.x) * size.x / box.width, y: (event.clientY - box.y) * size.y / box.height };
  };

  canvas.addEventListener("keydown", (event) => {
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (BROWSER_KEYS.includes(event.code)) return;
    if (!isShortcut) event.preventDefault();
    if (!event.repeat) key(event.code, true);
    const text = event.key === "Backspace" ? "\b" : event.key;
    if ([...text].length === 1 && !isShortcut) waiting.push({ kind: "typed", text });
  });
  canvas.addEventListener("keyup", (event) => key(event.code, false));
  canvas.addEventListener("blur", blur);
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    waiting.push({ kind: "wheel", y: event.deltaY / NOTCH[event.deltaMode] });
  }, { passive: false });
  // Or a held finger would select text, or bring up a magnifier.
  canvas.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });

  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    canvas.addEventListener(type, (event) => {
      if (type === "pointerdown") {
        canvas.focus();
        canvas.setPointerCapture(event.pointerId);
      }
      if (event.pointerType === "touch") {
        const down = type === "pointerdown" || type === "pointermove";
        waiting.push({ kind: "finger", id: event.pointerId >>> 0, down, ...place(event) });
        return;
      }
      waiting.push({ kind: "pointer", ...place(event) });
      // A second button comes as a move.
      if (MOUSE[event.button]) key(MOUSE[event.button], Boolean(event.buttons & [1, 4, 2][event.button]));
    });
  }
  canvas.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && waiting.push({ kind: "left" }));

  const held = PAD.map(() => false);
  return {
    blur,
    next_happening: () => waiting.shift(),
    // All pads act as one.
    pollPads() {
      const all = pads();
      PAD.forEach((name, index) => {
        const down = all.some((pad) => pad.buttons[index]?.pressed);
        if (down !== held[index]) key(name, (held[index] = down));
      });
    },
    tilts: () => Float32Array.from([0, 2].flatMap((first) => pads()
      .map((pad) => [pad.axes[first] ?? 0, pad.axes[first + 1] ?? 0])
      .reduce((furthest, tilt) => (Math.hypot(...tilt) > Math.hypot(...furthest) ? tilt : furthest), [0, 0]))),
    /** @param {number} strength @param {number} seconds */
    rumble(strength, seconds) {
      const effect = { duration: seconds * 1000, strongMagnitude: strength, weakMagnitude: strength };
      for (const pad of pads()) pad.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => {});
    },
  };
}
