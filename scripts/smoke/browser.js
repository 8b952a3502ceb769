import { spawn } from 'node:child_process';
import { once } from 'node:events';

/**
 * What the smoke test needs of a browser. Both are the system's own, driven by the W3C protocol that each speaks.
 * @typedef {object} Browser
 * @property {string} version
 * @property {(url: string) => Promise<unknown>} visit
 * @property {(expression: string) => Promise<any>} evaluate gives a string, number or boolean
 * @property {(actions: object[]) => Promise<unknown>} perform takes WebDriver input actions
 * @property {(width: number, height: number) => Promise<unknown>} resize sets the viewport
 * @property {() => Promise<string>} screenshot gives a PNG in base 64
 * @property {() => Promise<void>} close
 */

/**
 * Starts a program in a process group of its own. Returns a function that ends it and all that it started.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} env
 * @param {NodeJS.Signals} signal the one that ends it
 */
export function start(program, args, env, signal = 'SIGTERM') {
  const child = spawn(program, args, { detached: true, stdio: 'ignore', env: { ...process.env, ...env } });
  const exited = once(child, 'exit');
  const kill = () => child.pid && child.exitCode === null && !child.signalCode && process.kill(-child.pid, signal);
  process.once('exit', kill);
  child.unref();
  return async () => {
    child.ref();
    kill();
    await exited;
  };
}
