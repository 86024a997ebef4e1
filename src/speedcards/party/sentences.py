"""What a party says when it turns somebody away, or turns a request down."""

from speedcards.core.sentences import Said, Sentence
from speedcards.protocol.notices import Error

FULL = Sentence(
    "party_full",
    "This party is full. It has room for {count} guest.",
    "This party is full. It has room for {count} guests.",
)
LOCKED = Sentence("party_locked", "The host has locked this party. Ask them to let you in.")
NO_PLACE = Sentence(
    "party_no_place", "This browser no longer has a place in the party. You can join it again."
)
WRONG_PIN = Sentence("party_wrong_pin", "That number did not work. Ask the host for a new one.")
HOSTS_BROWSER = Sentence(
    "party_hosts_browser", "This browser runs the party, so it cannot take a guest's place."
)
REMOVED = Sentence("party_removed", "The host has removed you from the party.")
LEFT = Sentence("party_left", "You have left the party.")
EXPIRED = Sentence("party_expired", "This party has closed.")
CALLED_OFF = Sentence("party_game_called_off", "This game was called off.")

HOST_ONLY = Sentence("party_host_only", "Only the host can do that.")
NO_MEMBER = Sentence("party_no_member", "That player is no longer in the party.")
TOO_FEW = Sentence("party_too_few", "It takes two players to start. Wait for one, or add a bot.")
RUNNING = Sentence("party_running", "The games have already started.")
NOT_RUNNING = Sentence("party_not_running", "No games are being played now.")
NO_CLOCK = Sentence("party_no_clock", "A knockout has no clock to add time to.")
TOO_LONG = Sentence(
    "party_too_long",
    "The clock can show at most {count} minute.",
    "The clock can show at most {count} minutes.",
)
TOO_MANY_BOTS = Sentence(
    "party_too_many_bots",
    "A party can have at most {count} bot.",
    "A party can have at most {count} bots.",
)
NO_ROOM = Sentence("party_no_room", "There is no room for another player.")
NOT_A_BOT = Sentence("party_not_a_bot", "That is for a person, and this player is a bot.")
NOT_THE_HOST = Sentence("party_not_the_host", "The host cannot be removed. Hand the party over.")
GENERATED_ONLY = Sentence("party_generated_only", "This party uses generated names only.")
NAMED_BY_HOST = Sentence("party_named_by_host", "The host has chosen your name.")


def closed(sentence: Sentence, reason: str) -> Error:
    return Error.of("closed", sentence(), reason)


class Denial(Exception):
    """A request that is turned down, and has changed nothing."""

    def __init__(self, said: Said) -> None:
        super().__init__(said.text)
        self.said = said
