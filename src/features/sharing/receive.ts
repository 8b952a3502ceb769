import { html } from 'lit';
import { holdLink } from '../../platform/incoming-links.ts';
import { readFile } from '../../platform/read-file.ts';
import type { Challenge } from '../../replay/challenge-code.ts';
import { dealOf, encode } from '../../replay/code.ts';
import { MAX_TEXT_LENGTH } from '../../replay/frame.ts';
import { Timeline } from '../../replay/timeline.ts';
import { REPLAY } from '../../storage/history.ts';
import type { Store } from '../../storage/store.ts';
import { showMessage } from '../../ui/message-dialog.ts';
import type { Navigation } from '../../ui/navigation.ts';
import { type Carrier, causeOf, type Refusal, readShared } from './read.ts';

interface Needs {
  readonly store: Store;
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
  show(needs, shared);
  return true;
}

export async function showShared(needs: Needs, text: string, carrier?: Carrier): Promise<void> {
  show(needs, await readShared(text), carrier);
}

export async function openSharedFile(needs: Needs, file: File): Promise<void> {
  // Saved as UTF-16, a character takes two bytes.
  const read = await readFile(file, 2 * MAX_TEXT_LENGTH);
  if (typeof read === 'string') refuse({ fault: read }, 'arquivo');
  else await showShared(needs, read.text, 'arquivo');
}

/** Shows a challenge or a replay, or else why it cannot. */
export function show(needs: Needs, shared: Challenge | Timeline | Refusal, carrier: Carrier = 'link'): void {
  if ('fault' in shared) refuse(shared, carrier);
  else if (shared instanceof Timeline) needs.navigation.openViewer(shared, ownGame(needs.store, shared));
  else needs.navigation.showArrival(shared);
}

/** A sender may open their own link. Encoding a long game is dear, so only one with the same pieces is compared. */
function ownGame(store: Store, { replay }: Timeline): { gameId: string | undefined } {
  const samePieces = store.ids(REPLAY).filter((id) => dealOf(store.read(REPLAY, id) ?? '')?.seed === replay.seed);
  const code = samePieces.length > 0 && encode(replay);
  return { gameId: samePieces.find((id) => store.read(REPLAY, id) === code) };
}

function refuse(refusal: Refusal, carrier: Carrier): void {
  const heading = refusal.kind ? `${refusal.kind} indisponível` : 'Não foi possível abrir';
  showMessage(heading, html`<p>${causeOf(refusal, carrier)}</p>`);
}
