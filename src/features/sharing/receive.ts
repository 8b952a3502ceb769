import { html } from 'lit';
import { holdLink } from '../../platform/incoming-links.ts';
import { readFile } from '../../platform/read-file.ts';
import { MAX_TEXT_LENGTH } from '../../replay/frame.ts';
import { Timeline } from '../../replay/timeline.ts';
import type { GameHistory } from '../../service/game-history.ts';
import { showMessage } from '../../ui/message-dialog.ts';
import type { Navigation } from '../../ui/navigation.ts';
import type { Notices } from '../../ui/notices.ts';
import { type Carrier, causeOf, type Refusal, type RoundLinks, readShared, skippedText } from './read.ts';

interface Needs {
  readonly history: GameHistory;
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
  // Saved as UTF-16, a character takes two bytes.
  const read = await readFile(file, 2 * MAX_TEXT_LENGTH);
  if (typeof read === 'string') refuse({ fault: read }, 'arquivo');
  else await show(needs, await readShared(read.text), 'arquivo');
}

/** Shows a round or a replay, or else why it cannot. */
export async function show(
  needs: Needs,
  shared: RoundLinks | Timeline | Refusal,
  carrier: Carrier = 'link',
): Promise<void> {
  if ('fault' in shared) refuse(shared, carrier);
  else if (shared instanceof Timeline) {
    // A sender may open their own link.
    needs.navigation.openViewer(shared, { gameId: await needs.history.idOfReplay(shared.replay) });
  } else {
    needs.navigation.openRoundLinks(shared.links);
    const skipped = skippedText(shared.faults);
    if (skipped) needs.notices.show(skipped);
  }
}

function refuse(refusal: Refusal, carrier: Carrier): void {
  const heading = refusal.kind ? `${refusal.kind} indisponível` : 'Não foi possível abrir';
  showMessage(heading, html`<p>${causeOf(refusal, carrier)}</p>`);
}
