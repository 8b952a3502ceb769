/** In graphemes: what a reader sees as one character, such as a flag or a letter with its accents. */
const MAX_NICKNAME_LENGTH = 16;
/** Of UTF-8. One grapheme can be very long, and a link carries up to 30 nicknames. */
export const MAX_NICKNAME_BYTES = 64;

/** Controls, direction marks and invisible characters. Joiners and variation selectors stay, because emoji need them. */
const INVISIBLE = /(?!\u200d|\ufe0f)[\p{Cc}\p{Cs}\p{Default_Ignorable_Code_Point}\u2800]/u;
/** A country's flag is two regional indicators. Scotland's and the like are a black flag with invisible tags. */
const FLAG = /\p{RI}{2}|\u{1f3f4}[\u{e0061}-\u{e007a}]{5}\u{e007f}/u;
/** Half of a flag, left by a cut, shows as a lone letter. */
const FLAG_OR_JUNK = new RegExp(`(${FLAG.source})|\\p{RI}|${INVISIBLE.source}`, 'gu');
/** Covers accents and emoji, for Firefox before 125, which has no `Intl.Segmenter`. */
const GRAPHEME = new RegExp(
  `(?:${FLAG.source}|.)(?:\\p{M}|\\p{EMod}|[\\u{e0061}-\\u{e007f}]|\\u200d\\p{ExtPict}?)*`,
  'gu',
);

/** A nickname as it may be shown: one line of whole graphemes, with no controls and no towers of accents. */
export function tidyNickname(text: string): string {
  const visible = text.replace(/\s/g, ' ').replace(FLAG_OR_JUNK, '$1').normalize().replace(/ +/g, ' ').trim();
  const tidy = shortened(visible.replace(/(\p{M}{2})\p{M}+/gu, '$1')).trim();
  return /[^\p{M}\p{Cf} ]/u.test(tidy) ? tidy : '';
}

/** Equal for two names that a reader would take for the same. */
export function asSeen(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/ +/g, ' ')
    .trim()
    .toLowerCase();
}

/** A nickname in a right-to-left script would reorder the words and numbers around it, unless it is isolated. */
export function isolated(nickname: string): string {
  return /[^\p{scx=Latin}\p{scx=Common}\p{scx=Inherited}]/u.test(nickname) ? `\u2068${nickname}\u2069` : nickname;
}

function shortened(text: string): string {
  // Most are within both limits, and storage can hold thousands, so segmenting is skipped for them.
  if (text.length <= MAX_NICKNAME_LENGTH) return text;
  const graphemes = graphemesOf(text).slice(0, MAX_NICKNAME_LENGTH);
  while (new TextEncoder().encode(graphemes.join('')).length > MAX_NICKNAME_BYTES) graphemes.pop();
  return graphemes.join('');
}

function graphemesOf(text: string): string[] {
  if (!Intl.Segmenter) return text.match(GRAPHEME) ?? [];
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}
