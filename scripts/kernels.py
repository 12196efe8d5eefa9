"""A pytest plugin that connects nbval's kernels as the build connects its own."""

from hqwidgets.site.own.running import kernel_config


def pytest_configure() -> None:
    """Give nbval, which has no option for it, a manager with that configuration."""
    from nbval import kernel  # noqa: PLC0415 - pytest must be the first to import its plugins

    plain = kernel.KernelManager
    kernel.KernelManager = lambda **options: plain(config=kernel_config(), **options)
