// What another browser says is JSON, and is checked before it is believed.
import * as v from 'valibot';
import type { Port } from '../port';

export const tell = (port: Port, message: object) => port.send(JSON.stringify(message));

/** Rejects if the port has closed, or the message is not as described. */
export const hear = async <Schema extends v.GenericSchema>(port: Port, schema: Schema) =>
  v.parse(schema, JSON.parse((await port.receive()) ?? ''));

/** The first message on each port that a guest opens. */
export const GuestCall = v.variant('type', [
  v.object({ type: v.literal('session'), code: v.string() }),
  v.object({
    type: v.literal('request'),
    method: v.string(),
    target: v.string(),
    token: v.optional(v.string()),
    body: v.string(),
  }),
]);
