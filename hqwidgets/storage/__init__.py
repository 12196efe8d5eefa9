"""Our own formats: saves, links' envelopes and the browser's records."""
