"""Prints how fast `ninefold generate` is. For a peer, {} is the number of minimal puzzles."""

from pathlib import Path

from timing import NINEFOLD, median_times, parse_arguments, print_header, print_row

ROTATED = "--symmetry rotate180"
MINIMAL_PUZZLES = 20_000
ORDERS = {
    f"--level easy {ROTATED}": 2000,
    f"--level medium {ROTATED}": 1000,
    f"--level hard {ROTATED}": 500,
    f"--level expert {ROTATED}": 500,
    f"--level fiendish {ROTATED}": 200,
    f"--level extreme {ROTATED}": 15,
    "--requires x-wing": 20,
    "--requires swordfish": 10,
    "--requires w-wing": 100,
    "--needs x-wing": 20,
    "--needs swordfish": 10,
    "--size 16": 20,
    "--size 25": 5,
}


def main() -> None:
    arguments, peers = parse_arguments(__doc__)

    def rates(commands: dict[str, str], count: int) -> dict[str, float]:
        runs = {name: (command, Path(str(count))) for name, command in commands.items()}
        return {
            name: count / took.cpu for name, took in median_times(runs, arguments.rounds).items()
        }

    generate = f"{NINEFOLD} generate --seed 1 --threads 1 -n {{}}"
    print("Puzzles a second of CPU time, whole process, one thread.\n")
    print_header(["order", "ninefold", "peers"])
    minimal = rates({"ninefold": f"{generate} --minimal", **peers}, MINIMAL_PUZZLES)
    ours = minimal.pop("ninefold")
    beside = ", ".join(
        f"{name} {rate:,.0f} (× {ours / rate:.1f})" for name, rate in minimal.items()
    )
    print_row(["`--minimal`", f"{ours:,.0f}", beside])
    for order, count in ORDERS.items():
        print_row([f"`{order}`", f"{rates({order: f'{generate} {order}'}, count)[order]:,.1f}", ""])


if __name__ == "__main__":
    main()
