"""Writes today's schema and public surface. `make promises` runs it."""

from tests.released import listings

if __name__ == "__main__":
    for path, generate in listings.GENERATED.items():
        path.write_text(listings.written(generate()), encoding="utf-8", newline="\n")
