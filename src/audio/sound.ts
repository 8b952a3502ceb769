import { levelOf } from '../engine/rules.ts';
import type { ServiceEvent } from '../service/events.ts';
import type { GameService } from '../service/game-service.ts';
import type { Observable } from '../service/observable.ts';
import type { Preferences } from '../service/preferences.ts';
import { cuesFor } from './cues.ts';
import { onGesture } from './gestures.ts';
import { Music } from './music.ts';
import { Output } from './output.ts';
import { tuneNamed } from './tunes/index.ts';

/** Makes the game on screen heard. It only listens, so the game is the same with or without it. */
export function startSound(service: GameService, preferences: Preferences, presses: Observable): void {
  const music = new Music(() => levelOf(service.game.lines));
  let output: Output | undefined;
  /** Each gesture is good for one try at opening a context, now or when there is something to play. */
  let mayOpen = false;
  let linesBefore = service.game.lines;

  function isAudible(): boolean {
    const { muted, musicVolume, effectsVolume } = preferences.value;
    return !muted && musicVolume + effectsVolume > 0 && document.visibilityState === 'visible';
  }

  /** The end of a game stops time, but its last sounds play out. */
  function effectsMayRing(): boolean {
    return isAudible() && preferences.value.effectsVolume > 0 && (service.running || service.game.over);
  }

  /** Brings the sound into line with the game, the settings and the page, whichever of them changed. */
  function follow(): void {
    const settings = preferences.value;
    const playing = isAudible() && service.running;
    if (playing && mayOpen && !output) {
      mayOpen = false;
      output = Output.open(settings, follow);
    }
    if (playing && output?.running && settings.musicVolume > 0) music.play(output.mixer, tuneNamed(settings.tune));
    else music.pause();
    if (!output) return;

    output.watchClock();
    output.mixer.setVolumes(settings);
    if (!effectsMayRing() || !output.running) output.effects.silence();
    // Suspending in the middle of a wave would click. The last voice to end calls back, so the wait needs no timer.
    output.setAwake(playing || (output.running && !output.mixer.idle));
  }

  function hear(event: ServiceEvent): void {
    const { lines } = service.game;
    if (event.type === 'changed') {
      linesBefore = lines;
      follow();
    } else if (event.type === 'replaced') {
      linesBefore = lines;
      output?.effects.silence();
      // Only a new game arrives already playing. Seeks come many times a second, and leave the tune alone.
      if (service.phase === 'playing') music.rewind();
    } else if (output?.running && effectsMayRing()) {
      const { theme } = preferences.value;
      for (const name of cuesFor(event, { theme, linesBefore, lines })) output.effects.play(name);
    }
  }

  function unlock(): void {
    mayOpen = true;
    if (output?.dead) {
      output.close();
      output = undefined;
    }
    output?.retry();
    follow();
  }

  service.subscribe(hear);
  preferences.subscribe(follow);
  document.addEventListener('visibilitychange', follow);
  onGesture(presses, unlock);
}
