import { createContext } from '@lit/context';
import type { Backups } from '../../service/backups.ts';

export const backupsContext = createContext<Backups>('backups');
