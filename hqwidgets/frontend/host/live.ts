// An author's own example. Its code comes from the page, and runs on a worker that can be stopped.
import type { Explanation } from "../protocol";
import { cellOf, chapter } from "./cells";
import { Failure } from "./failures";
import { Abandoned, type Host } from "./model";
import type { Python } from "./python";

/** Stop is offered once the code has run for this long. */
const SLOW_MS = 1500;

/** What the example at `el` asks in place of the page's Python. See `scratchpad/examples.py`. */
export function liveOn(
  python: Python,
  el: HTMLElement,
  lang: string,
  tell: (wait: Explanation) => void,
): Host["python"] {
  const whole = chapter();
  const { modules, live: words } = whole;
  const name = el.dataset.hqLive;
  const inCell = [...(el.closest(".cell")?.querySelectorAll<HTMLElement>("[data-hq-live]") ?? [])];
  const nth = inCell.filter((each) => each.dataset.hqLive === name).indexOf(el);
  const code = { ...cellOf(el, whole), modules, name, nth, lang };
  const slow = { text: words.slow, ways: [{ label: words.stop, take: () => python.stop() }] };

  const ask = async (request: string) => {
    // The examples share the worker, so one that waits behind another's loop offers Stop too.
    let timer = 0;
    const wait = () => {
      clearInterval(timer);
      timer = setInterval(() => python.isStarted && tell(slow), SLOW_MS);
    };
    wait();
    try {
      const answer = await python.ask(JSON.stringify({ ...code, ...JSON.parse(request) }), wait);
      if (answer.startsWith('{"broken"')) throw new Abandoned(JSON.parse(answer).broken, "error");
      return answer;
    } catch (failure) {
      const why = failure instanceof Failure && failure.why;
      if (why === "stopped") throw new Abandoned(words.stopped);
      throw why === "ended" ? new Abandoned(words.halted) : failure;
    } finally {
      clearInterval(timer);
    }
  };
  return { ask };
}
