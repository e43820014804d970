import asyncio
import inspect
import os
import signal

import pytest
from placesd import AsyncClient, AsyncSession, Circle, Coordinate, PlacesError, ServerUnavailable, Session


def run(scenario):
    async def main():
        async with asyncio.timeout(60), AsyncClient() as places:
            return await scenario(places)

    return asyncio.run(main())


def test_it_has_every_method_of_the_blocking_client():
    def parameters(session):
        methods = {name: method for name, method in vars(session).items() if not name.startswith("_")}
        return {name: set(inspect.signature(method).parameters) - {"timeout"} for name, method in methods.items()}

    assert parameters(AsyncSession) == parameters(Session)


def test_concurrent_calls_get_their_own_answers():
    towns = ["Oslo", "Lima", "Cairo", "Tokyo"]

    async def scenario(places):
        return await asyncio.gather(*map(places.complete, towns))

    assert [update.completions[0].title for update in run(scenario)] == towns


def test_an_answer_may_be_longer_than_a_streams_usual_limit():
    async def scenario(places):
        return await places.search(category="restaurant", region=Circle(Coordinate(60.17, 24.94), 2000), limit=1000)

    assert len(run(scenario).map_items) > 150


def test_the_client_outlives_a_cancelled_and_a_refused_call():
    async def scenario(places):
        search = asyncio.create_task(places.search("paris"))
        await asyncio.sleep(0)
        search.cancel()
        with pytest.raises(PlacesError) as refusal:
            await places.retrieve("no such id")
        return refusal.value.reason, (await places.search("lima")).map_items[0].name

    assert run(scenario) == ("placeNotFound", "Lima")


def test_a_dead_server_ends_the_events():
    async def scenario(places):
        os.kill(places.pid, signal.SIGKILL)
        return [event async for event in places.events()]

    with pytest.raises(ServerUnavailable, match="placesd"):
        run(scenario)
