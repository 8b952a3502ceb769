export const MAX_NICKNAME_LENGTH = 16;

/** Controls, marks of direction and what draws nothing. Joiners and variation selectors stay: emoji need them. */
const UNSEEN = /(?!\u200d|\ufe0f)[\p{Cc}\p{Cs}\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** A nickname as it may be shown: one line of at most 16 code points, which cannot reorder the words around it. */
export function tidyNickname(text: string): string {
  const visible = text.replace(/\s/g, ' ').replace(UNSEEN, '').normalize().replace(/ +/g, ' ').trim();
  const tidy = [...visible.replace(/(\p{M}{2})\p{M}+/gu, '$1')].slice(0, MAX_NICKNAME_LENGTH).join('').trim();
  return /[^\p{M}\p{Cf} ]/u.test(tidy) ? tidy : '';
}
