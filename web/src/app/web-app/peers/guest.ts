// The backend for a table that runs in someone else's browser.
import type { Channel, ChannelEvents } from '../../../base/net/backend';
import { Refusal } from '../../../base/net/http';
import type { Message } from '../../../base/protocol';
import { isMeetupCode } from '../../../base/typed';
import { hostOf, updateHost } from '../../../data/hosts';
import { memberships } from '../../../data/memberships';
import { channelOver, responseTo } from '../calls';
import { loadNetworking, networking } from './load';

const SUMMARY = /^\w+\/\w+$/;
const REQUEST_MS = 12_000;
const SETTLED_MS = 10_000; // by then the guest has a seat, and the rush of a deal is over
const REPORT_MS = 500;

export function isAway(code: string): boolean {
  const host = hostOf(code);
  return !!host && !networking?.isConnected(host.key);
}

/** A list of tables calls no host. For one who is not connected, it shows what they last said. */
export async function askRemoteHost(code: string, path: string, init: RequestInit) {
  if (!SUMMARY.test(path)) return ask(code, path, init);
  if (isAway(code)) {
    const { summary } = hostOf(code)!;
    if (!summary) throw new Refusal({ code: 'peers.not-reached' });
    return new Response(JSON.stringify({ ...summary, your_turn: false }));
  }
  const response = await ask(code, path, init);
  if (response.ok) updateHost(code, { summary: await response.clone().json() });
  return response;
}

function noteSummary(code: string): void {
  const headers = { 'Renao-Token': memberships()[code]?.token ?? '' };
  const path = `${isMeetupCode(code) ? 'meetups' : 'tables'}/${code}`;
  askRemoteHost(code, path, { headers }).catch(() => {}); // the channel tells of any trouble
}

async function ask(code: string, path: string, init: RequestInit): Promise<Response> {
  const signal = AbortSignal.timeout(REQUEST_MS);
  const host = (await loadNetworking()).useHost(code, signal);
  return responseTo((call) => host.call(call, signal), path, { ...init, signal }).catch(() => {
    throw new Refusal(host.reason ?? { code: 'peers.waiting' });
  });
}

export function openRemoteChannel(code: string, events: ChannelEvents): Channel {
  return channelOver(async (signal) => {
    const report = (reason: Message | null) => signal.aborted || events.delayed?.(reason);
    const { useHost } = await loadNetworking().catch((error: Refusal) => {
      report(error.reason);
      throw error;
    });
    const host = useHost(code, signal);
    const timer = setInterval(() => report(host.reason), REPORT_MS);
    const port = await host
      .call({ type: 'session', code }, signal)
      .finally(() => clearInterval(timer));
    setTimeout(noteSummary, SETTLED_MS, code);
    return port;
  }, events);
}
