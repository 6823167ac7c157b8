"""How the benchmarks print a share."""

from localguide.evaluation.scoring import Proportion


def rates(**cases):
    """Each list of yeses and noes as a share, with its 95% interval."""
    found = {name: Proportion.among(its) for name, its in cases.items() if its}
    return "; ".join(
        f"{name} {it.count}/{it.of} = {it.share:.0%} ({it.low:.0%} to {it.high:.0%})"
        for name, it in found.items()
    )
