"""From a request's cookie to a profile, and from a profile to a player."""

import asyncio
import contextlib

from aiohttp import web

from speedcards.core.sentences import Sentence
from speedcards.protocol.codec import Rejected
from speedcards.protocol.names import clean_name
from speedcards.server.config import Config
from speedcards.server.site import timing
from speedcards.server.site.quota import Quota
from speedcards.server.site.storage import Storage
from speedcards.store import Unavailable, credentials, profiles
from speedcards.store.profiles import Profile
from speedcards.table import Player

COOKIE = "speedcards"
BANNED = Sentence("banned", "The host of this site has banned this profile.")

_COOKIE_AGE_S = 400 * 86_400  # the longest that browsers allow
_LOOKUP_S = 2
_PAGE_LOOKUP_S = 0.25
_REMEMBERED = 5000


class Visitors:
    def __init__(self, config: Config, storage: Storage, quota: Quota) -> None:
        self._quota = quota
        self._secure = (config.public_url or "").startswith("https:")
        self._storage = storage
        self._recent: dict[str, Profile | None] = {}
        """By the hash of the secret, oldest first. Used only while the database is away."""

    def give_cookie(self, response: web.StreamResponse, secret: str) -> None:
        response.set_cookie(
            COOKIE,
            secret,
            max_age=_COOKIE_AGE_S,
            httponly=True,
            samesite="Lax",
            secure=self._secure,
        )

    async def secret_for_page(self, request: web.Request) -> str:
        """The browser's own, unless it has none or its profile was deleted on another device."""
        secret = secret_of(request)
        with contextlib.suppress(Unavailable, TimeoutError):
            async with asyncio.timeout(_PAGE_LOOKUP_S):
                if await self.identify(secret) is None:
                    secret = None
        return secret or credentials.first_secret()

    async def identify(self, secret: str | None) -> Profile | None:
        """Raises `Unavailable` only for a recovered device that has not been here lately."""
        if secret is None:
            return None
        key = credentials.hashed(secret)
        try:
            async with asyncio.timeout(_LOOKUP_S):
                profile = await self._storage.read(profiles.identify, secret)
        except (Unavailable, TimeoutError):
            if key in self._recent:
                return self._recent[key]
            if profile_id := credentials.own_profile_id(secret):
                return profiles.unstored(profile_id)
            raise Unavailable("the profile cannot be looked up") from None
        if profile:
            self._quota.notice(profile, timing.epoch_ms())
        self._recent.pop(key, None)
        self._recent[key] = profile
        if len(self._recent) > _REMEMBERED:
            del self._recent[next(iter(self._recent))]
        return profile

    async def admit(self, request: web.Request) -> Profile | None:
        """Whose socket this is. None for a guest: nobody is kept from play by the database."""
        try:
            profile = await self.identify(secret_of(request))
        except Unavailable:
            return None
        if profile and profile.banned:
            raise Rejected("banned", BANNED())
        return profile


def secret_of(request: web.Request) -> str | None:
    secret = request.cookies.get(COOKIE, "")
    return secret if credentials.is_secret(secret) else None


def as_player(
    profile: Profile | None, game: str, guest_name: str, *, typed: str = "", bot: bool = False
) -> Player:
    if profile is None:
        return Player(clean_name(typed) or guest_name, guest_name, bot)
    rating = profile.ratings.get(game)
    name = clean_name(typed) or profile.name
    return Player(
        name,
        profile.name,
        bot,
        profile.id,
        rating.rating if rating else None,
        skill=profile.skills.get(game),
        established=game in profile.established_in,
    )
