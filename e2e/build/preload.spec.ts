import { expect, test } from '../support/test.ts';

for (const [name, suffix, expected] of [
  ['a link downloads both scripts at once', '#desafio=1', ['features', 'index']],
  ['a plain visit downloads only the first script until that has run', '', ['index']],
]) {
  test(name, async ({ page, site }) => {
    const held = [];
    await page.route('**/*.js', (route) =>
      held.push(
        route
          .request()
          .url()
          .match(/(\w+)-.{8}\.js$/)[1],
      ),
    );
    await page.goto(site.url + suffix, { waitUntil: 'commit' });
    await page.waitForFunction(() => document.readyState === 'interactive');
    await expect(page.locator('link[rel=modulepreload]')).toHaveCount(expected.length - 1);
    await expect.poll(() => held.toSorted()).toEqual(expected);
  });
}
