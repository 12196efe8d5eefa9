"""Connects our kernels through socket files. As a pytest plugin, it does that for nbval's.

Over TCP, Jupyter picks five free ports and lets go of them until the kernel has started. If
anything else takes one meanwhile, such as a parallel kernel, the kernel dies before replying.
"""

import os
import secrets
import tempfile
from pathlib import Path

from traitlets.config import Config


def kernel_config() -> Config:
    """For one kernel's manager. Windows has no such sockets."""
    if os.name != "posix":
        return Config()
    name = Path(tempfile.gettempdir(), f"kernel-{secrets.token_hex(4)}")
    return Config({"KernelManager": {"transport": "ipc", "ip": str(name)}})


def pytest_configure() -> None:
    """Give nbval, which has no option for it, a manager with that configuration."""
    from nbval import kernel  # noqa: PLC0415 - pytest must be the first to import its plugins

    plain = kernel.KernelManager
    kernel.KernelManager = lambda **options: plain(config=kernel_config(), **options)
