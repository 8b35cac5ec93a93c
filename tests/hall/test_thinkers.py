import asyncio
import threading

from chaguan.hall.thinkers import Thinkers


def test_bots_think_less_under_a_backlog_and_spare_work_waits_for_them():
    async def overload():
        thinkers, gate, order = Thinkers(), threading.Event(), []

        def think(name):
            gate.wait()
            order.append(name)

        efforts, live = [], []
        while not efforts or efforts[-1]:
            efforts.append(thinkers.effort())
            live.append(asyncio.create_task(thinkers.live(think, "live")))
            await asyncio.sleep(0)
        spare = asyncio.create_task(thinkers.spare(order.append, "spare"))
        await asyncio.sleep(0)
        gate.set()
        await asyncio.gather(spare, *live)
        thinkers.close()
        return efforts, order, thinkers.effort()

    efforts, order, afterwards = asyncio.run(overload())
    assert efforts == sorted(efforts, reverse=True)
    assert (efforts[0], afterwards, order[-1]) == (1, 1, "spare")
