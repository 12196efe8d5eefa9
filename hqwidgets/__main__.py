"""Where the `hqwidgets` command starts, and `python -m hqwidgets` too."""

INTERRUPTED = 130


def run() -> int:
    """Run the command. Ctrl+C ends it quietly, even while it is still being imported."""
    try:
        from hqwidgets.cli import main  # noqa: PLC0415

        return main()
    except KeyboardInterrupt:
        return INTERRUPTED


if __name__ == "__main__":
    raise SystemExit(run())
