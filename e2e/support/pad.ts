export const PAD = { a: 0, b: 1, x: 2, y: 3, rb: 5, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** A gamepad as the Gamepad API shows one, in the second slot of a list with gaps. */
export class SimulatedPad {
  constructor(game) {
    this.game = game;
  }

  plug({ mapping = 'standard', axes = [0, 0, 0, 0] } = {}) {
    return this.game.page.evaluate(
      (model) => {
        const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
        Object.assign(window, { polls: 0, pad: { index: 1, id: 'Simulated', connected: true, buttons, ...model } });
        navigator.getGamepads = () => ++window.polls && [null, window.pad];
        dispatchEvent(new Event('gamepadconnected'));
      },
      { mapping, axes },
    );
  }

  unplug() {
    return this.game.page.evaluate(() => {
      window.pad = null;
      dispatchEvent(new Event('gamepaddisconnected'));
    });
  }

  async set(part, index, value) {
    await this.game.page.evaluate(
      (change) => {
        window.pad[change.part][change.index] = change.value;
      },
      { part, index, value },
    );
    await this.game.tick(17);
  }

  hold(button, pressed = true) {
    return this.set('buttons', button, { pressed });
  }

  async tap(...buttons) {
    for (const button of buttons) for (const pressed of [true, false]) await this.hold(button, pressed);
  }

  async tilt(axis, ...values) {
    for (const value of values) await this.set('axes', axis, value);
  }

  /** Steps through a menu until `control` has the focus. */
  async reach(control, button = PAD.down) {
    for (let step = 0; step < 70; step++) {
      if (await control.evaluate((element) => element.getRootNode().activeElement === element)) return;
      await this.tap(button);
    }
    throw new Error(`The pad never reached ${control}`);
  }

  async pollsDuring(ms) {
    const count = () => this.game.page.evaluate(() => window.polls);
    const before = await count();
    await this.game.tick(ms);
    return (await count()) - before;
  }
}
