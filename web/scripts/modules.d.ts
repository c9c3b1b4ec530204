declare module 'virtual:brush-font.css';

declare module 'subset-font' {
  export default function subsetFont(
    font: Buffer,
    text: string,
    options: { targetFormat: 'woff2'; preserveNameIds?: number[] },
  ): Promise<Buffer>;
}
