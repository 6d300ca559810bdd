// Loads the player and the pack, and is the player's window: `page` is what crates/player/src/platform/web.rs calls.

/** @import * as Player from "./bindings.js" */
/** @import * as Devices from "./devices.js" */

// More would cost a phone its frame rate, for detail too fine to see.
const MOST_DENSITY = 2;
// Every WebGL 2 in use can draw this large.
const LONGEST_SIDE = 4096;

// Each shipment's files have addresses of their own, so that no cache mixes two.
const shipment = new URL(import.meta.url).search;
const [canvas, cover, bar, words, actions] =
  /** @type {[HTMLCanvasElement, HTMLElement, HTMLProgressElement, HTMLElement, HTMLElement]} */
  (["canvas", "#cover", "progress", "#words", "#actions"].map((selector) => document.querySelector(selector)));
let hasStopped = false;

/** @param {string} why @param {string} button @param {Record<string, string>} files */
function stop(why, button, files = {}) {
  if (hasStopped) return;
  hasStopped = true;
  /** @type {<Tag extends "a" | "button">(tag: Tag, properties: Partial<HTMLElementTagNameMap[Tag]>) => HTMLElement} */
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  /** @param {[string, string]} file */
  const link = ([name, text]) =>
    make("a", { textContent: name, download: name, href: URL.createObjectURL(new Blob([text])) });
  const again = make("button", { textContent: button, onclick: () => location.reload() });
  actions.replaceChildren(again, ...Object.entries(files).filter(([, text]) => text).map(link));
  [words.textContent, bar.hidden, cover.hidden] = [why, true, false];
  again.focus();
  speakers.forEach((speaker) => speaker.suspend());
}

/** @param {string} address @param {(bytes: number) => void} counted */
async function download(address, counted = () => {}) {
  const response = await fetch(address, { mode: "same-origin" });
  if (!response.ok) throw new Error(`${address.split("?")[0]}: ${response.status} ${response.statusText}`);
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const count = new TransformStream({
    transform(chunk, out) {
      counted(chunk.length);
      out.enqueue(chunk);
    },
  });
  const body = /** @type {ReadableStream<Uint8Array>} */ (response.body);
  return new Uint8Array(await new Response(body.pipeThrough(count)).arrayBuffer());
}

/**
 * The exports of tools/unpacker.
 * @typedef {{ memory: WebAssembly.Memory, room(length: number): number, unpack(): number, start(): number }} Unpacker
 */

/** @param {(bytes: number) => void} counted */
async function downloadPlayer(counted) {
  const [{ instance }, packed] = await Promise.all([
    download(`unpacker.wasm${shipment}`, counted).then((bytes) => WebAssembly.instantiate(bytes)),
    download(`player.wasm.brotli${shipment}`, counted),
  ]);
  const unpacker = /** @type {Unpacker} */ (instance.exports);
  // Each call may grow the memory, and so replace its buffer.
  const room = unpacker.room(packed.length);
  new Uint8Array(unpacker.memory.buffer).set(packed, room);
  const length = unpacker.unpack();
  if (!length) throw new Error("player.wasm.brotli is damaged");
  return new Uint8Array(unpacker.memory.buffer, unpacker.start(), length).slice();
}

// A browser lets sound and fullscreen begin only at a touch or a key. The mixer keeps its context to itself.
/** @type {AudioContext[]} */
const speakers = [];
globalThis.AudioContext &&= class extends AudioContext {
  /** @param {AudioContextOptions} [options] */
  constructor(options) {
    super(options);
    speakers.push(this);
  }
};
let wantsFullscreen = false;

function catchUp() {
  if (hasStopped) return;
  for (const speaker of speakers.filter((each) => each.state !== "closed")) {
    if (document.hidden) speaker.suspend();
    else speaker.resume();
  }
  if (wantsFullscreen) document.documentElement.requestFullscreen?.().then(() => (wantsFullscreen = false), () => {});
}

/** @returns {Devices.Size} */
function pixels() {
  const { width, height } = canvas.getBoundingClientRect();
  const density = Math.min(devicePixelRatio, MOST_DENSITY, LONGEST_SIDE / Math.max(width, height));
  return { x: Math.round(width * density), y: Math.round(height * density) };
}

/** @param {ReturnType<typeof Devices.watchDevices>} devices */
function openPage(devices) {
  let [wake, frames] = [/** @type {(ignored?: unknown) => void} */ (() => {}), 0];
  for (const type of ["pointerup", "keydown"]) addEventListener(type, catchUp);
  document.addEventListener("visibilitychange", () => {
    catchUp();
    // One more frame, in which the game pauses and saves.
    if (document.hidden) wake(devices.blur());
  });
  canvas.addEventListener("webglcontextlost", () => stop("The browser took the graphics away.", "Start again"));
  globalThis.page = {
    ...devices,
    canvas: () => canvas,
    next_frame: () => new Promise((resolve) => {
      if (hasStopped) return;
      if (frames++ === 1) {
        cover.hidden = true;
        canvas.focus();
      }
      const request = requestAnimationFrame(() => wake());
      wake = () => {
        cancelAnimationFrame(request);
        devices.pollPads();
        resolve(pixels());
      };
    }),
    is_fullscreen: () => Boolean(document.fullscreenElement),
    set_fullscreen(on) {
      wantsFullscreen = on;
      if (on && navigator.userActivation?.isActive) catchUp();
      if (!on && document.fullscreenElement) document.exitFullscreen();
    },
    show_cursor: (shows) => (canvas.style.cursor = shows ? "" : "none"),
    read(key) {
      try {
        return localStorage.getItem(key);
      } catch {
        // The player is told when the first save fails.
        return null;
      }
    },
    write: (key, text) => localStorage.setItem(key, text),
    fail: (why, log, replay) => stop(why, "Start again", { "error.log": log, "error.replay": replay }),
  };
}

async function start() {
  /** @param {number} bytes */
  const counted = (bytes) => (bar.value += bytes);
  const [player, { watchDevices }, wasm, pack] = await Promise.all([
    /** @type {Promise<typeof Player>} */ (import(`./bindings.js${shipment}`)),
    /** @type {Promise<typeof Devices>} */ (import(`./devices.js${shipment}`)),
    downloadPlayer(counted),
    download(`game.pack${shipment}`, counted),
  ]);
  openPage(watchDevices(canvas, pixels));
  await player.default({ module_or_path: wasm });

  const replay = new URLSearchParams(location.search).get("replay");
  if (replay) {
    const result = player.replay(pack, replay, await download(replay));
    console.log(result);
    return stop(result, "Run again");
  }
  // Only over HTTPS, and not in every frame. The game plays without it.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
  await player.play(pack);
  stop("", "Play again");
}

// A trap inside a frame comes here, and not through `start`.
addEventListener("error", (event) => stop(`The game stopped: ${event.message}`, "Start again"));
start().catch((error) => stop(`The game cannot start: ${error.message}`, "Try again"));
