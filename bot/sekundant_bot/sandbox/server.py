"""The stand-in's HTTP side: tokens, Telegram's envelope, and the faults that a test asks for."""

import asyncio
import re
from collections.abc import AsyncIterator, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from functools import partial
from typing import Any

import msgspec
from aiohttp import web

from sekundant_bot.sandbox import api, content, forms
from sekundant_bot.sandbox.model import Call, Fault, Json, Refusal, bad_request, too_many_requests
from sekundant_bot.sandbox.world import World

HOST = "127.0.0.1"
TOKEN_SHAPE = re.compile(r"\d+:\S+")
# Telegram reads a method's name in any letter case.
METHOD_NAMES = {name.lower(): name for name in ("getUpdates", *api.METHODS)}
GATEWAY_PAGE = "<html><head><title>502 Bad Gateway</title></head><body><h1>Bad Gateway</h1></body></html>"


def serve(world: World, port: int = 0) -> AbstractAsyncContextManager[str]:
    """Serve the Bot API for `world` on loopback; yields the base URL."""
    app = web.Application(client_max_size=content.MAX_UPLOAD + content.MEGABYTE)
    app.router.add_route("*", "/bot{token}/{method}", partial(_call, world))
    app.router.add_get("/file/bot{token}/documents/{file_id}", partial(_download, world))
    app.cleanup_ctx.append(partial(_bring_updates, world))
    return listen(app, port)


async def _bring_updates(world: World, _: web.Application) -> AsyncIterator[None]:
    bringing = asyncio.create_task(world.webhook.run())
    yield
    bringing.cancel()
    await asyncio.wait([bringing])


@asynccontextmanager
async def listen(app: web.Application, port: int) -> AsyncIterator[str]:
    # A long poll ends when its client goes away, and is not waited for at shutdown.
    runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.02)
    await runner.setup()
    try:
        await web.TCPSite(runner, HOST, port, backlog=1024).start()
        yield f"http://{HOST}:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()


async def _call(world: World, request: web.Request) -> web.Response:
    name = request.match_info["method"]
    call = Call(METHOD_NAMES.get(name.lower(), name), {}, world.now())
    try:
        try:
            _check_token(world, request)
            if call.method.lower() not in METHOD_NAMES:
                raise Refusal(404, "Not Found: method not found")
            call.params = forms.decode(call.method, await _form(request))
        finally:
            world.calls.append(call)
            world.changed()
        fault = world.fault(call.method, call.params) if world.fault else None
        if fault:
            return await _suffer(world, call, fault, request)
        return await _carry_out(world, call)
    except Refusal as refusal:
        call.error = refusal.description
        return _refuse(refusal)
    finally:
        world.changed()


async def _carry_out(world: World, call: Call) -> web.Response:
    forms.check(call.method, call.params)
    if call.method == "getUpdates":
        return _json({"ok": True, "result": await api.get_updates(world, call.params)})
    return _json({"ok": True, "result": api.METHODS[call.method](world, call.params)})


async def _suffer(world: World, call: Call, fault: Fault, request: web.Request) -> web.Response:
    answer = await _carry_out(world, call) if fault.after else None
    await asyncio.sleep(fault.delay)
    if fault.drop:
        call.error = "connection dropped"
        if request.transport:
            request.transport.abort()
        return web.Response()
    if fault.status == 400:
        raise bad_request(fault.cause)
    if fault.status == 429:
        raise too_many_requests(fault.retry_after)
    if fault.status == 502:
        call.error = "Bad Gateway"
        return web.Response(status=502, text=GATEWAY_PAGE, content_type="text/html")
    if fault.status:
        raise Refusal(fault.status, "Internal Server Error")
    return await _carry_out(world, call) if answer is None else answer


async def _download(world: World, request: web.Request) -> web.Response:
    try:
        _check_token(world, request)
    except Refusal as refusal:
        return _refuse(refusal)
    file = world.files.get(request.match_info["file_id"])
    if file is None or world.self_hosted or len(file.content) > content.MAX_DOWNLOAD:
        return _refuse(Refusal(404, "Not Found"))
    return web.Response(body=file.content)


def _check_token(world: World, request: web.Request) -> None:
    token = request.match_info["token"]
    if not TOKEN_SHAPE.fullmatch(token):
        raise Refusal(401, "Unauthorized: invalid token specified")
    if token != world.token:
        raise Refusal(401, "Unauthorized")


async def _form(request: web.Request) -> Mapping[str, Any]:
    try:
        if request.content_type == "application/json":
            return {**request.query, **msgspec.json.decode(await request.read(), type=Json)}
        return {**request.query, **await request.post()}
    except web.HTTPRequestEntityTooLarge:
        raise content.too_large() from None
    except (ValueError, msgspec.DecodeError):
        raise bad_request("can't parse the request's body") from None


def _refuse(refusal: Refusal) -> web.Response:
    body: Json = {"ok": False, "error_code": refusal.code, "description": refusal.description}
    if refusal.parameters:
        body["parameters"] = refusal.parameters
    return _json(body, refusal.code)


def _json(body: Json, status: int = 200) -> web.Response:
    return web.Response(body=msgspec.json.encode(body), status=status, content_type="application/json")
