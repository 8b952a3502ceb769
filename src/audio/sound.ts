import { speedStep } from '../engine/rules.ts';
import { inDanger } from '../model/stack.ts';
import type { EventBatch } from '../service/event-batch.ts';
import type { GameService } from '../service/game-service.ts';
import type { Observable } from '../service/observable.ts';
import type { Preferences } from '../service/preferences.ts';
import { Audition } from './audition.ts';
import { cuesForOutcome, cuesForPiece } from './cues.ts';
import { onGesture } from './gestures.ts';
import { Music } from './music.ts';
import { Output } from './output.ts';
import { tempoAt } from './sequencer.ts';
import { tuneNamed } from './tunes/index.ts';

/** Makes the game on screen heard. It only listens, so the game is the same with or without it. */
export function startSound(service: GameService, preferences: Preferences, presses: Observable): void {
  const music = new Music(() => tempoAt(speedStep(service.game), service.game.pace));
  const audition = new Audition(follow);
  let output: Output | undefined;
  /** Each gesture is good for one try at opening a context, now or when there is something to play. */
  let mayOpen = false;

  function isAudible(): boolean {
    const { muted, musicVolume, effectsVolume } = preferences.value;
    return !muted && musicVolume + effectsVolume > 0 && document.visibilityState === 'visible';
  }

  /** The end of a game stops time, but its last sounds play out. */
  function effectsMayRing(): boolean {
    const haveCause = service.running || service.game.over || audition.subject === 'effects';
    return isAudible() && preferences.value.effectsVolume > 0 && haveCause;
  }

  /** Brings the sound into line with the game, the settings and the page, whichever of them changed. */
  function follow(): void {
    const settings = preferences.value;
    const playing = isAudible() && service.running;
    if (playing || !isAudible()) audition.end();
    const needed = playing || !!audition.subject;
    if (needed && mayOpen && !output) {
      mayOpen = false;
      output = Output.open(settings, follow);
    }
    if (playing && output?.running && settings.musicVolume > 0) music.play(output.mixer, tuneNamed(settings.tune));
    else music.pause();
    music.warn(inDanger(service.game.board));
    audition.playOn(output, settings);
    if (!output) return;

    output.watchClock();
    output.mixer.setVolumes(settings);
    if (!effectsMayRing() || !output.running) output.effects.silence();
    // Suspending in the middle of a wave would click. The last voice to end calls back, so the wait needs no timer.
    output.setAwake(needed || (output.running && !output.mixer.idle));
  }

  function hear(batch: EventBatch): void {
    // News that still waits for its turn is stale by now.
    if (batch.replaced || batch.ended) output?.effects.silence();
    // Only a new game arrives already playing. Seeks come many times a second, and leave the tune alone.
    if (batch.replaced && service.phase === 'playing') music.rewind();
    if (output?.running && effectsMayRing()) {
      for (const cue of cuesForPiece(batch)) output.effects.play(...cue);
      output.effects.playSoon(cuesForOutcome(batch, preferences.value.theme));
    }
    follow();
  }

  function unlock(): void {
    mayOpen = true;
    if (output?.dead) {
      output.close();
      output = undefined;
    }
    if (output?.running) return;
    output?.retry();
    follow();
  }

  service.subscribe(hear);
  preferences.subscribe(follow);
  preferences.chosen.subscribe((changes) => audition.hear(changes));
  document.addEventListener('visibilitychange', follow);
  onGesture(presses, unlock);
}
