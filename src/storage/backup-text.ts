import * as v from 'valibot';

export const APP = 'blocos-de-bolso';

/** The file's first field, whatever has become of its quotes. */
const NAMES_APP = new RegExp(`\\bapp\\W{1,4}:\\W{1,12}${APP}`);

/** `document`: saved by a word processor, or packed. `page`: a web page. `link`: a replay or a challenge. */
export type TextFault = 'empty' | 'foreign' | 'document' | 'page' | 'link' | 'cut' | 'damaged';

/** A backup holds replays and challenges, but is not opened as one. */
export function isBackupText(text: string): boolean {
  return NAMES_APP.test(text);
}

/** Finds a backup's JSON in a file as people save it, or says what the file is instead. */
export function findBackupJson(file: string): object | TextFault {
  const text = file.trim();
  if (text === '') return 'empty';
  // How RTF, PDF and zip (which .docx and .odt are) begin.
  if (/^(\{\\rtf|%PDF|PK[^ -~])/.test(text)) return 'document';

  const json = parsed(text) ?? parsed(tidied(text));
  if (v.is(v.object({ app: v.literal(APP) }), json)) return json;
  if (/^<(!doctype|html|\?xml|!--)/i.test(text)) return 'page';
  if (json !== undefined) return 'foreign';

  const [opened, closed] = [text.split('{').length, text.split('}').length];
  const isOurs = isBackupText(text);
  // A file cut within its first line has not yet said whose it is.
  const beginsLikeOurs = `{"app":"${APP}"`.startsWith(text.replace(/\s/g, ''));
  if (beginsLikeOurs || (isOurs && opened > closed && !/^\}$/m.test(text))) return 'cut';
  if (isOurs) return 'damaged';
  return /\b(replay|desafio)=\d/.test(text) ? 'link' : 'foreign';
}

/** Undoes what editors, mail and chats do to text. JSON needs no line breaks, so those inside a string can go with the rest. */
function tidied(text: string): string {
  return text
    .slice(text.indexOf('{'), text.lastIndexOf('}') + 1)
    .replace(/[“”]/g, '"')
    .replace(/[\u00a0\u202f]/g, ' ')
    .replace(/[\u00ad\u200b\u2060\ufeff]/g, '')
    .replace(/[\r\n][>\s]*/g, '')
    .replace(/\\([_*[\]-])/g, '$1')
    .replace(/,(?=\s*[}\]])/g, '');
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
