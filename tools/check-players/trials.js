// Scripted play, by game. A place on a phone is in CSS pixels.

import assert from "node:assert/strict";

const saved = (page, file) => page.evaluate((key) => localStorage.getItem(`playproof/saves/${key}.toml`), file);

async function press({ page, wait }, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await wait(0.4);
  }
}

// Drops a layer every second, until the result is on the board. Gives the scores there.
async function stack({ page, wait, picture }) {
  const before = await saved(page, "Stacker/scores");
  await page.touchscreen.tap(195, 369);
  await wait(1.6);
  for (let drops = 0; (await saved(page, "Stacker/scores")) === before; drops++) {
    assert(drops < 15, "no score is saved");
    // Also where "Play again" comes, which keeps the score.
    await page.touchscreen.tap(195, 500);
    await wait(1);
    if (drops === 0) await picture("play");
  }
  return [...(await saved(page, "Stacker/scores")).matchAll(/score = (\d+)/g)].map(([, score]) => Number(score));
}

// For a game with no trial of its own.
export async function begin(trial) {
  await press(trial, "Enter", "Enter");
  await trial.wait(2);
  await trial.picture("play");
}

export const trials = {
  stacker: {
    touch: true,
    async steps(trial) {
      const { page, host } = trial;
      const [best] = await stack(trial);
      assert(best > 0);
      assert((await page.evaluate(() => globalThis.heard)) > 0.01, "nothing is heard");
      const session = await page.context().newCDPSession(page);
      const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
      assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

      await page.evaluate(() => navigator.serviceWorker.ready);
      await host.whileDown(trial.again);
      const scores = await stack(trial);
      assert(scores.length === 2 && scores.includes(best), `${best} has become ${scores} over a reload`);
    },
  },
  sneak: {
    touch: true,
    async steps({ page, wait, picture }) {
      await page.touchscreen.tap(195, 426);
      await wait(2);
      assert(await saved(page, "Sneak/slot-1"), "no game begins");
      const session = await page.context().newCDPSession(page);
      const touch = (type, x, y) => session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
      await touch("touchStart", 70, 770);
      await touch("touchMove", 110, 790);
      await wait(0.6);
      await picture("play");
    },
  },
  // Made by scripts/check-players.
  faults: {
    async steps(trial) {
      const { page, wait } = trial;
      // A pad's button asks for fullscreen, which waits for a gesture.
      await page.evaluate(() => (navigator.getGamepads = () => [{ buttons: [{ pressed: true }], axes: [] }]));
      await wait(0.3);
      await press(trial, "KeyZ");
      await page.waitForFunction(() => document.fullscreenElement);
      await press(trial, "ArrowUp", "Escape");
      await page.waitForSelector("a[download='error.replay']");
      assert.match(page.errors.splice(0).join(), /screens\/title.luau:\d+.*out of cake/);
      await trial.picture("error");
    },
  },
};
