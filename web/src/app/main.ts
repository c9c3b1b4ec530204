// The client that a server serves. `web-app/main.ts` is the other.
import { start } from './start';

void start();
