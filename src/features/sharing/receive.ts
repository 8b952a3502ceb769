import { html } from 'lit';
import { holdLink } from '../../platform/incoming-links.ts';
import { readFile } from '../../platform/read-file.ts';
import { MAX_TEXT_LENGTH } from '../../replay/frame.ts';
import { showMessage } from '../../ui/message-dialog.ts';
import type { Navigation } from '../../ui/navigation.ts';
import type { Notices } from '../../ui/notices.ts';
import { type Carrier, causeOf, type Found, type Refusal, readShared, skippedText, ZIP_SIGNATURE } from './read.ts';

interface Needs {
  readonly notices: Notices;
  readonly navigation: Navigation;
}

/**
 * Opens a link that the tab holds, and says whether that shows anything. One from a newer version stays held, and each
 * reload tries it again in silence, so it opens after "Atualizar" however many reloads came first.
 */
export async function openLink(needs: Needs, link: string, isFresh: boolean): Promise<boolean> {
  const shared = await readShared(link);
  const isNewer = 'fault' in shared && shared.fault === 'newer';
  if (isNewer && !isFresh) return false;
  if (!isNewer) holdLink();
  await show(needs, shared);
  return true;
}

export async function openSharedFile(needs: Needs, file: File): Promise<void> {
  // Before the size is checked, because a chat exported with its pictures is large.
  const start = await readFile(file.slice(0, ZIP_SIGNATURE.length), ZIP_SIGNATURE.length);
  if (typeof start !== 'string' && start.text === ZIP_SIGNATURE) return refuse({ fault: 'zip' }, 'arquivo');
  // Saved as UTF-16, a character takes two bytes.
  const read = await readFile(file, 2 * MAX_TEXT_LENGTH);
  if (typeof read === 'string') refuse({ fault: read }, 'arquivo');
  else await show(needs, await readShared(read.text), 'arquivo');
}

/** Shows a round or a replay, or else why it cannot. */
export function show({ navigation, notices }: Needs, shared: Found | Refusal, carrier: Carrier = 'link'): void {
  if ('fault' in shared) refuse(shared, carrier);
  else if (shared.links.length > 0) navigation.openRoundLinks(shared.links, shared.replay);
  else if (shared.replay) navigation.openReplay(shared.replay);
  const skipped = !('fault' in shared) && skippedText(shared);
  if (skipped) notices.show(skipped);
}

function refuse(refusal: Refusal, carrier: Carrier): void {
  const heading = refusal.kind ? `${refusal.kind} indisponível` : 'Não foi possível abrir';
  showMessage(heading, html`<p>${causeOf(refusal, carrier)}</p>`);
}
