"""Whether the drills lean rightly, stay fair and need eyes: `python -m benchmarks.drills`."""

import argparse
import random
import sys
from statistics import fmean

from speedcards.core.drilling.progress import Progress, score_of
from speedcards.core.drilling.sprint import sprint_for
from speedcards.core.kind import Kind
from speedcards.games import KINDS
from tests.support.sprinters import Looker, blind_ways, practise, run

SLOWNESS = 1.6
SPRINTS_BEFORE = 5
SPRINTS_COMPARED = 4
MOST_BIAS = 0.03


def measure(kind: Kind, players: int) -> bool:
    assert kind.drill
    drill, rules, rng = kind.drill, kind.rules(), random.Random(1)
    plain = [sprint_for(drill, rules, Progress(), rng) for _ in range(players * 2)]
    found = misled = 0
    shares: list[tuple[float, float]] = []
    scores: list[tuple[int, int, int]] = []
    for seed in range(players):
        weak = drill.topics[seed % len(drill.topics)].name
        player = Looker({weak: SLOWNESS})
        progress, _ = practise(kind, player, SPRINTS_BEFORE, seed)
        misled += practise(kind, Looker(), SPRINTS_BEFORE + 1, seed)[1][-1].focus is not None
        leaning = [sprint_for(drill, rules, progress, rng) for _ in range(SPRINTS_COMPARED)]
        if not leaning[0].focus or leaning[0].focus.topic != weak:
            continue
        found += 1
        for sprint in leaning * 3:
            before, after = run(rng.choice(plain), player, rng), run(sprint, player, rng)
            unpaid = run(sprint, player, rng, bonuses=False)
            scores.append((score_of(before), score_of(after), score_of(unpaid)))
            topics = [[each.topic for each in answers if each.topic] for answers in (before, after)]
            shares.append(
                (topics[0].count(weak) / len(topics[0]), topics[1].count(weak) / len(topics[1]))
            )
    usual, leaned, unpaid_mean = map(fmean, zip(*scores, strict=True))
    ways = blind_ways(plain[0].questions[0]).values()
    blind = max(fmean(score_of(run(sprint, way, rng)) for sprint in plain) for way in ways)
    share_before, share_after = map(fmean, zip(*shares, strict=True))
    print(
        f"| {kind.title} | {found / players:.0%} | {misled / players:.0%} "
        f"| {share_before:.0%} to {share_after:.0%} | {usual:.1f} | {leaned:.1f} "
        f"| {unpaid_mean:.1f} | {blind:.1f} |",
        flush=True,
    )
    return abs(leaned / usual - 1) < MOST_BIAS and blind < usual / 5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=120)
    players = parser.parse_args().players
    print(
        "| Game | Slow topic found | Leans with none | Its share | Usual score "
        "| Leaning | Without the extra time | Best blind score |"
    )
    print("| --- " * 8 + "|")
    fair = [measure(kind, players) for kind in KINDS.values() if kind.drill]
    sys.exit(not all(fair))


if __name__ == "__main__":
    main()
