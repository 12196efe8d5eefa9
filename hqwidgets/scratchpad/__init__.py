"""Runs a reader's own code in the browser, on a worker of its own, as a notebook would."""

import sys

if sys.platform == "emscripten":
    from hqwidgets.scratchpad.stand_ins import install

    install()

    from hqwidgets.scratchpad.fetching import Fetcher  # it needs the stand-ins

    sys.meta_path.append(Fetcher())
