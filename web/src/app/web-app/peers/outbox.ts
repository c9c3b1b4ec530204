// Relays ration events, often to one a second, and a class sets off hundreds of messages at once.
// So messages are sent in batches, which wait the longer the more have just gone.

const MOST_CHARACTERS = 4000; // some relays take no more
const FIRST_WAIT_MS = 20;
const WAIT_EACH_MS = 40;
const STEADY_MS = 1200;

export class Outbox {
  #waiting: { topic: string; json: string }[] = [];
  #timer = 0;
  /** When the events so far would all have gone, at the steady rate. */
  #evenAt = 0;

  /** Each event is a JSON list: a nonce, since relays drop repeats, and then the messages. */
  constructor(private readonly publish: (topic: string, content: string) => unknown) {}

  add(topic: string, message: unknown): void {
    const json = JSON.stringify(message);
    if (!this.#waiting.some((each) => each.topic === topic && each.json === json))
      this.#waiting.push({ topic, json });
    this.#schedule();
  }

  #schedule(): void {
    if (this.#timer || this.#waiting.length === 0) return;
    const ahead = Math.max(this.#evenAt - performance.now(), 0) / STEADY_MS;
    const wait = Math.min(FIRST_WAIT_MS + ahead * WAIT_EACH_MS, STEADY_MS);
    this.#timer = window.setTimeout(() => this.#send(), wait);
  }

  #send(): void {
    const [first] = this.#waiting;
    let content = `[${Math.random()}`;
    for (const each of this.#waiting.filter(({ topic }) => topic === first.topic)) {
      if (each !== first && content.length + each.json.length + 2 > MOST_CHARACTERS) break;
      content += `,${each.json}`;
      this.#waiting.splice(this.#waiting.indexOf(each), 1);
    }
    this.publish(first.topic, `${content}]`);
    this.#evenAt = Math.max(this.#evenAt, performance.now()) + STEADY_MS;
    this.#timer = 0;
    this.#schedule();
  }
}
