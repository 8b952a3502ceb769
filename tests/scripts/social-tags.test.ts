import { expect, it } from 'vitest';
import { socialTags } from '../../scripts/build/social-tags.ts';

const pictureFor = (siteUrl) =>
  socialTags(siteUrl)
    .transformIndexHtml()
    .find(({ attrs }) => attrs.property === 'og:image').attrs.content;

it.each([
  ['https://example.org/jogo/', 'https://example.org/jogo/social.png'],
  ['https://example.org/jogo', 'https://example.org/jogo/social.png'],
  ['https://example.org/jogo/index.html?a#b', 'https://example.org/jogo/social.png'],
  ['https://example.org', 'https://example.org/social.png'],
  ['', 'social.png'],
])('with SITE_URL=%s, puts the picture at %s', (siteUrl, picture) => expect(pictureFor(siteUrl)).toBe(picture));

it.each(['example.org/jogo', 'localhost:8080'])('refuses SITE_URL=%s', (siteUrl) => {
  expect(() => socialTags(siteUrl)).toThrow('SITE_URL must be a whole address');
});
