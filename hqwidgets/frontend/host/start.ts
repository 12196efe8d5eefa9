// The records that a book of one's own gives every new reader (`storage/starting_point.py`).
import { download } from "./runtime";

const url = document.documentElement.dataset.start;
let loading: Promise<Record<string, string>> | undefined;

export function startingPoint(): Promise<Record<string, string>> {
  loading ??= url ? download(url).then((bytes) => new Response(bytes).json()) : Promise.resolve({});
  loading.catch(() => {
    loading = undefined;
  });
  return loading;
}
