import fs from 'node:fs';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';

let started: Promise<void> | undefined; // resvg refuses to be started twice

export async function pngOf(svg: string, width: number): Promise<Uint8Array> {
  // Deno, which builds where there is no Node, gives no file for `import.meta.resolve`.
  const renderer = createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm');
  await (started ??= initWasm(fs.readFileSync(renderer)));
  return new Resvg(svg, { fitTo: { mode: 'width', value: width } }).render().asPng();
}
