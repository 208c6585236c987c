"""1,000 deliveries, a tenth of them repeats, for two workers on PostgreSQL, of which one is killed."""

import random
import signal
import time
from concurrent.futures import ThreadPoolExecutor

from scene import SAFE, Scene, unsafe
from servers import wait_for
from service import serve

PULLS, DISTINCT, REPEATS, SENDERS = 10, 900, 100, 4


def test_no_job_is_lost_and_no_comment_doubled(host, postgres, tmp_path, capsys):
    scenes = []
    for number in range(PULLS):
        (folder := tmp_path / f"load{number}").mkdir()
        scenes.append(Scene(host, folder, {"app.py": SAFE}))
        scenes[-1].open({"app.py": SAFE + unsafe("upload") + unsafe("sync")})
    chance = random.Random(9)

    def event(serial, scene, action):
        return {
            "action": action,
            "serial": serial,
            "pull_request": {"number": 1},
            "repository": {"full_name": scene.name},
        }

    # The doomed job is its pull request's only one, so that nothing else can do its work.
    lonely, *busy = scenes
    actions = ["synchronized"] * 4 + ["review_requested"]
    events = [event(it, chance.choice(busy), chance.choice(actions)) for it in range(1, DISTINCT)]
    events += chance.sample(events, REPEATS)
    chance.shuffle(events)

    with (
        serve(host, postgres, tmp_path / "front", "--concurrency 0") as front,
        serve(host, postgres, tmp_path / "doomed", "--worker") as doomed,
        ThreadPoolExecutor(SENDERS) as senders,
    ):

        def timed(it):
            start = time.perf_counter()
            assert front.deliver(it) == 202
            return time.perf_counter() - start

        times = [timed(event(0, lonely, "review_requested"))]
        wait_for("a job to start", lambda: doomed.said("started"), step=0.002)
        # Frozen, so that it is surely still in that job when it is killed under load.
        doomed.process.send_signal(signal.SIGSTOP)
        with serve(host, postgres, tmp_path / "survivor", "--worker"):
            answers = senders.map(timed, events)
            times.append(next(answers))
            doomed.process.kill()
            times += answers
            jobs = front.settle()
    assert not doomed.said("ended")
    assert (jobs["done"] + jobs["superseded"], jobs["dead"], len(times)) == (DISTINCT, 0, 1000)
    for scene in scenes:
        assert (scene.places(), len(scene.notes())) == ([("app.py", 9), ("app.py", 13)], 1)
    times.sort()
    with capsys.disabled():
        print(
            f"\nanswer time in ms: p50 {times[499] * 1e3:.1f}, p99 {times[989] * 1e3:.1f}, most {times[-1] * 1e3:.1f}; {jobs}"
        )
