import { expect, test } from './test.ts';
import { problems } from './watch.ts';

test('control: an error is noticed in a page that no fixture made', async ({ browser }) => {
  const page = await browser.newPage();
  await page.setContent('<script>console.error("logged"); throw new Error("thrown")</script>');
  await expect.poll(() => problems.errors).toEqual(['logged', 'thrown']);
  problems.errors.length = 0;
  await page.close();
});
