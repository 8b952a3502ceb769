import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { saveFile, shareFile, shareLink } from '../../src/platform/share.ts';

const file = new File(['{}'], 'backup.txt');
const refusing = (name) => () => Promise.reject(new DOMException('', name));
const iphone = (share) => ({ standalone: false, maxTouchPoints: 5, canShare: () => true, share });
let downloads: string[];

beforeEach(() => {
  downloads = [];
  const link = { download: '', click: () => downloads.push(link.download) };
  vi.stubGlobal('document', { createElement: () => link });
});
afterEach(() => vi.unstubAllGlobals());

test.each([
  ['a sheet that takes it', iphone(async () => {}), 'shared'],
  ['a sheet that the player closes', iphone(refusing('AbortError')), 'cancelled'],
  ['a second tap while the sheet is open', iphone(refusing('InvalidStateError')), 'cancelled'],
  ['a sheet that refuses its type', iphone(refusing('NotAllowedError')), 'downloaded'],
  ['a sheet that takes no files', { ...iphone(async () => {}), canShare: () => false }, 'downloaded'],
  ['no sheet', { maxTouchPoints: 5 }, 'downloaded'],
])('a file and %s', async (_, navigator, outcome) => {
  vi.stubGlobal('navigator', navigator);
  expect([await saveFile(file), await shareFile(file)]).toEqual([outcome, outcome]);
  expect(downloads).toEqual(outcome === 'downloaded' ? [file.name, file.name] : []);
});

test.each([
  ['Android', { maxTouchPoints: 5 }],
  ['a Mac', { standalone: false, maxTouchPoints: 0 }],
])('%s downloads a file to keep, and shares one to send, with no text', async (_, device) => {
  const share = vi.fn(async () => {});
  vi.stubGlobal('navigator', { ...device, canShare: () => true, share });
  expect([await saveFile(file), await shareFile(file)]).toEqual(['downloaded', 'shared']);
  expect(share.mock.calls).toEqual([[{ files: [file] }]]);
});

test.each([
  [{ share: async () => {} }, 'shared'],
  [{ share: refusing('AbortError'), clipboard: { writeText: async () => {} } }, 'cancelled'],
  [{ clipboard: { writeText: async () => {} } }, 'copied'],
  [{ clipboard: { writeText: refusing('NotAllowedError') } }, 'failed'],
])('a link is reported as what became of it: %#', async (navigator, outcome) => {
  vi.stubGlobal('navigator', navigator);
  expect(await shareLink('Veja', 'https://example.org/')).toBe(outcome);
});
