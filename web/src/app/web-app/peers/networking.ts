// All that needs Trystero. It is fetched once someone invites or accepts.
export { askToJoin } from './asking';
export { newIdentity } from './crypto';
export { isConnected, useHost } from './remote-host';
export { serve } from './serving';
