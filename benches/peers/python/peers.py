"""Times the peers that are to be had as Python packages: OMPEval, which pokerfast wraps, and xiapl.

It takes a peer and a file with a line for each job: the ranges and then the board, which is - when
there is none. It prints the seconds that one job takes, and the sum of the first player's equities.
"""

import ctypes
import sys
import time
from collections.abc import Callable

Job = Callable[[], float]


def ompeval(ranges: list[str], board: str) -> Job:
    """Calls the library itself, so that the wrapper's checks are not timed."""
    from pokerfast import equity

    library = equity._load()
    texts = (ctypes.c_char_p * len(ranges))(*(text.encode() for text in ranges))
    equities = (ctypes.c_double * len(ranges))()
    deals = ctypes.byref(ctypes.c_uint64())
    arguments = (texts, len(ranges), board.encode(), b"", 1, 0.0, 1, 0.0, equities, deals)

    def run() -> float:
        if library.pf_equity(*arguments) != 0:
            sys.exit("OMPEval refused the job")
        return equities[0]

    return run


def xiapl(ranges: list[str], board: str) -> Job:
    from xiapl import simulation
    from xiapl.card import Card
    from xiapl.range import Range
    from xiapl.utils import cards_to_mask

    hero, villain = (Range.from_string(text, game=simulation.GameType.Plo) for text in ranges)
    cards = cards_to_mask([Card.from_string(board[at : at + 2]) for at in range(0, len(board), 2)])
    options = simulation.SimulationOptions.exact()
    options.threads = 1
    mode = simulation.RangeEquityMode.AggregateOnly
    return lambda: simulation.calculate_range_equity(hero, villain, cards, options, mode).hero_aggregate_equity


def main() -> None:
    peer = {"OMPEval": ompeval, "xiapl": xiapl}[sys.argv[1]]
    with open(sys.argv[2], encoding="ascii") as file:
        lines = [line.split() for line in file]
    jobs = [peer(words[:-1], words[-1].strip("-")) for words in lines]
    start = time.perf_counter()
    total = sum(job() for job in jobs)
    print((time.perf_counter() - start) / len(jobs), total)


if __name__ == "__main__":
    main()
