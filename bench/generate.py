"""Prints how fast `ninefold generate` is. For a peer, {} is the number of minimal puzzles."""

from pathlib import Path

from timing import (
    NINEFOLD,
    parse_arguments,
    print_header,
    print_row,
    rate_cells,
    ratios,
    spread,
    timed_rounds,
)

ROTATED = "--symmetry rotate180"
MINIMAL_PUZZLES = 30_000
ORDERS = {
    f"--level easy {ROTATED}": 2000,
    f"--level medium {ROTATED}": 1000,
    f"--level hard {ROTATED}": 500,
    f"--level expert {ROTATED}": 500,
    f"--level fiendish {ROTATED}": 200,
    f"--level extreme {ROTATED}": 100,
    "--requires x-wing": 20,
    "--requires swordfish": 10,
    "--requires w-wing": 100,
    "--needs x-wing": 50,
    "--needs swordfish": 50,
    "--needs jellyfish": 20,
    "--se 8.5..": 100,
    "--rules killer --stars 6": 10,
    "--size 16": 20,
    "--size 25": 5,
}


def main() -> None:
    arguments, peers = parse_arguments(__doc__)

    def timed(commands: list[str], count: int) -> list[list[float]]:
        runs = {command: (command, Path(str(count))) for command in commands}
        return list(timed_rounds(runs, arguments.rounds).values())

    generate = f"{NINEFOLD} generate --seed 1 --threads 1 -n {{}}"
    print("Puzzles a second of CPU time, whole process, one thread.\n")
    print_header(["order", "ninefold", *peers, "× the best peer"])
    minimal = timed([f"{generate} --minimal", *peers.values()], MINIMAL_PUZZLES)
    print_row(["`--minimal`", *rate_cells(MINIMAL_PUZZLES, *minimal), spread(ratios(*minimal))])
    for order, count in ORDERS.items():
        ours = rate_cells(count, *timed([f"{generate} {order}"], count))
        print_row([f"`{order}`", *ours, *[""] * len(minimal)])


if __name__ == "__main__":
    main()
