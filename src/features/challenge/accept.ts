import type { Challenge } from '../../replay/challenge-code.ts';
import { dealAgainst } from '../../service/challenges.ts';
import type { App } from '../../ui/app.ts';

export function accept({ screens, service }: App, challenge: Challenge, isOwn: boolean): void {
  screens.closeAll();
  service.start(dealAgainst(challenge, isOwn));
}
