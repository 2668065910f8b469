"""Reading a bot's health check and metrics, on loopback."""

import aiohttp
from prometheus_client.parser import text_string_to_metric_families


async def get(port, page):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/{page}") as response:
        return response.status, (await response.text()).strip()


async def figures(port):
    families = text_string_to_metric_families((await get(port, "metrics"))[1])
    return {sample.name: sample.value for family in families for sample in family.samples}
