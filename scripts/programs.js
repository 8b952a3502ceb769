import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

/**
 * The path of the first of these programs that is on PATH, or at a path of its own.
 * @param {string[]} names
 */
export function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => resolve(folder, name))).find((path) => existsSync(path));
}

/** Only here may a script install system packages unasked: it is how containers and build machines run. */
export const isDebianRoot = process.getuid?.() === 0 && existsSync('/etc/debian_version');

/**
 * The shell command that installs Debian packages.
 * @param {string[]} packages
 */
export function aptInstall(packages) {
  return `apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y ${packages.join(' ')}`;
}
