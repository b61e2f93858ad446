import { catchEscapes } from '../shared/escapes.ts';
import { publishStop, runAction } from './action.ts';

catchEscapes((error) => publishStop(error).finally(() => process.exit(1)));
await runAction();
