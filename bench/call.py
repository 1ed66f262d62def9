"""Prints how fast one library call for each puzzle is, beside the peers that it is given."""

import shlex

from solve import main
from timing import ROOT

if __name__ == "__main__":
    main(shlex.quote(str(ROOT / "build" / "bench" / "one_call")) + " {}", __doc__)
