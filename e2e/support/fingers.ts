/** Real touches, through Chromium's input pipeline. Fingers are told apart by number. */
export class Fingers {
  points = new Map();

  constructor(page) {
    this.page = page;
  }

  async send(type, touchPoints) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    await this.session.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  async down(target, id = 0) {
    this.points.set(id, { id, ...(await pointOf(target)) });
    await this.send('touchStart', [...this.points.values()]);
  }

  async move(target, id = 0) {
    this.points.set(id, { id, ...(await pointOf(target)) });
    await this.send('touchMove', [...this.points.values()]);
  }

  async up(id = 0) {
    const point = this.points.get(id);
    this.points.delete(id);
    await this.send('touchEnd', [point]);
  }

  async cancel() {
    this.points.clear();
    await this.send('touchCancel', []);
  }

  async tap(target, id = 0) {
    await this.down(target, id);
    await this.up(id);
  }
}

/** A point as it is, or the middle of a locator. */
export async function pointOf(target) {
  if ('x' in target) return target;
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
