"""Light scripted racers that poll as the page does, and a bare server that only echoes each beat to them.

`race_crowd.py PORT RACERS BEATS` races there, and with port 0 at the echo. It prints its timings as JSON.
"""

import asyncio
import json
import secrets
import subprocess
import sys
import time
from collections import defaultdict
from random import Random
from typing import Any

LOOPBACK = "127.0.0.1"
QUIET = 2.6  # seconds after each beat, in which a stage shows it
BURST = 1.0  # within which everyone then picks


class Line:
    """One kept-alive socket."""

    def __init__(self, port: int) -> None:
        self._port, self._streams = port, list[Any]()

    async def post(self, path: str, message: object = None) -> bytes:
        self._streams = self._streams or list(await asyncio.open_connection(LOOPBACK, self._port))
        (reader, writer), body = self._streams, json.dumps(message).encode() if message else b""
        head = (
            f"POST /{path} HTTP/1.1\r\nHost: {LOOPBACK}:{self._port}\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        writer.write(head.encode() + body)
        try:
            return (await read_message(reader))[1]
        except (asyncio.IncompleteReadError, ConnectionError):  # it stood idle for too long
            self._streams = []
            return await self.post(path, message)


async def read_message(reader: asyncio.StreamReader) -> tuple[str, bytes]:
    head = (await reader.readuntil(b"\r\n\r\n")).decode()
    return head, await reader.readexactly(int(head.lower().split("content-length:")[1].split()[0]))


async def race(
    port: int, number: int, beats: int, picked: dict[str, list[float]], heard: dict[str, list[float]]
) -> None:
    polling, sending, random = Line(port), Line(port), Random(number)
    key, count, beat, tasks = (await polling.post("connect")).decode(), 0, "", list[object]()
    hello = {
        "protocol": 1,
        "name": f"Pupil {number}",
        "token": secrets.token_hex(16),
        "features": ["sleeps", "advice"],
    }
    await sending.post(f"send/{key}", {"type": "hello", "language": "de", **hello})

    async def pick(view: dict[str, Any], beat: str) -> None:
        await asyncio.sleep(QUIET + BURST * random.random())
        card = random.choice(
            [card for card in "ABCDEFGHIJKLMNOPQRSTUVWXYZ" if card not in view["you"].get("barred", "")]
        )
        picked[beat].append(time.time())
        await sending.post(
            f"send/{key}", {"type": "pick", "card": card, "word": view["word"], "beat": view["beat"]}
        )

    while len(tasks) < beats or beat:
        messages = json.loads(await polling.post(f"poll/{key}/{count}"))
        count += len(messages)
        for view in (message["race"] for message in messages if message["type"] == "room"):
            now = f"{view['word']} {view['beat']}" if view["stretch"] == "word" else ""
            if beat and now != beat:
                heard[beat].append(time.time())
            if now and now != beat and len(tasks) < beats:
                tasks.append(asyncio.create_task(pick(view, now)))
            elif now != beat:
                now = ""
            beat = now


async def echo(racers: int) -> None:
    closed, picks = [asyncio.Event()], 0

    async def serve(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        nonlocal picks
        while True:
            head, body = await read_message(reader)
            path, answer = head.split()[1].split("/"), b"key"
            if path[1] == "poll":
                if beat := int(path[3]):
                    await closed[beat - 1].wait()
                view = {"stretch": "word", "word": 1, "beat": beat, "you": {}}
                answer = json.dumps([{"type": "room", "race": view}]).encode()
            elif b'"pick"' in body and (picks := picks + 1) % racers == 0:
                closed.append(asyncio.Event())
                closed[-2].set()
            writer.write(b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n%b" % (len(answer), answer))

    server = await asyncio.start_server(serve, LOOPBACK, 0)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


async def crowd(port: int, racers: int, beats: int) -> None:
    picked, heard = defaultdict[str, list[float]](list), defaultdict[str, list[float]](list)
    await asyncio.gather(*(race(port, number, beats, picked, heard) for number in range(racers)))
    print(json.dumps({"picked": picked, "heard": heard}))


if __name__ == "__main__":
    if sys.argv[1] == "echo":
        asyncio.run(echo(int(sys.argv[2])))
    port, racers, beats = map(int, sys.argv[1:])
    if port:
        asyncio.run(crowd(port, racers, beats))
    else:
        command = [sys.executable, __file__, "echo", str(racers)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            assert server.stdout
            asyncio.run(crowd(int(server.stdout.readline()), racers, beats))
            server.kill()
