"""Who goes first. Player 0 always does, so the seats are turned and the order round the table is kept."""

from random import Random

from msgspec.structs import replace

from probe_desktop.storage.header import Header


def draw_first_player(header: Header, random: Random) -> Header:
    return _turned(header, random.randrange(len(header.players)))


def starting_after(header: Header, badge: int) -> Header:
    """For a rematch among players in the order of their badges, who may not be the same as last time."""
    return _turned(header, sum(other <= badge for other in header.badges) % len(header.players))


def _turned(header: Header, first: int) -> Header:
    players = [
        replace(player, badge=badge) for player, badge in zip(header.players, header.badges, strict=True)
    ]
    juniors = tuple(sorted((junior - first) % len(players) for junior in header.rules.juniors))
    turned = (*players[first:], *players[:first])
    return replace(header, players=turned, rules=replace(header.rules, juniors=juniors))
