from time import perf_counter


def best_time(work, rounds=3):
    """The shortest of a few runs in seconds, as the least disturbed one, and what the work returned."""
    times = []
    for _ in range(rounds):
        start = perf_counter()
        result = work()
        times.append(perf_counter() - start)
    return min(times), result
