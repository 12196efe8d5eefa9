// Books on one host share the browser's storage, so a book of one's own signs each name with its
// address. Ours has the bare names. `theme/head.html` sets the signature, and a worker is named by it.

export const SIGNATURE = globalThis.document?.documentElement.dataset.book ?? self.name;

export const signed = (name: string) => name + SIGNATURE;
