"""The shapes of the messages that a client may send. Anything else is malformed."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from ...table.room import Pace

LARGEST_MESSAGE = 8192  # Bytes. No shape below nests more than two deep.

Text = Annotated[str, Field(max_length=2000)]
Whole = Annotated[int, Field(ge=0, lt=2**53)]
Key = Annotated[str, Field(min_length=1, max_length=64)]
Plays = Annotated[list[Text], Field(max_length=200)]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)


class RuleChoice(Strict):
    preset: Text = "classic"
    switches: dict[Text, Text | bool | int | None] = Field(default={}, max_length=50)


class OptionChanges(Strict):
    is_private: bool = False
    pace: Pace = "normal"
    hints: bool = True
    timer_seconds: Whole = 0
    timer_moves: bool = False

    def given(self) -> dict[str, Any]:
        return self.model_dump(exclude_unset=True)


class Hello(Strict):
    type: Literal["hello"]
    token: Text | None = None
    id: Whole | None = None


class Question(Strict):
    id: Whole | None = None
    number: Whole | None = None


class Simple(Question):
    type: Literal["ping", "arrange"]


class Ticket(Question):
    type: Literal["ticket"]
    seat: Whole | None = None


class Why(Question):
    type: Literal["why"]
    tile: Text | None = None
    train: Text | None = None
    after: Plays = Field(default_factory=list)


class Preview(Question):
    type: Literal["preview"]
    moves: Plays


class Hint(Question):
    type: Literal["hint"]
    after: Plays = Field(default_factory=list)


class Order(Strict):
    """A request that changes the table."""

    id: Whole | None = None
    number: Whole
    key: Key | None = None


class Bare(Order):
    type: Literal["ready", "take_back", "take_over", "deal", "reopen", "close"]


class MakeMoves(Order):
    type: Literal["move"]
    moves: Plays = Field(min_length=1)


class AnswerTakeBack(Order):
    type: Literal["answer_take_back"]
    agree: bool


class Chat(Order):
    type: Literal["chat"]
    text: Text


class Rename(Order):
    type: Literal["rename"]
    name: Text
    seat: Whole | None = None


class AboutSeat(Order):
    type: Literal["sit", "reclaim", "leave"]
    seat: Whole | None = None


class AddSeat(Order):
    type: Literal["add_seat"]
    name: Text | None = None
    bot: Text | None = None


class RemoveSeat(Order):
    type: Literal["remove_seat"]
    seat: Whole


class BotForSeat(Order):
    type: Literal["lend", "set_bot"]
    seat: Whole
    bot: Text = "planner"


class SetRules(Order, RuleChoice):
    type: Literal["set_rules"]


class SetOptions(Order):
    type: Literal["set_options"]
    options: OptionChanges


class OrderSeats(Order):
    type: Literal["order_seats"]
    order: list[Whole] = Field(max_length=100)


class GiveSeat(Order):
    type: Literal["give_seat"]
    seat: Whole
    member: Whole


class Remove(Order):
    type: Literal["remove"]
    member: Whole
    seat: Whole | None = None


class HandOn(Order):
    type: Literal["hand_on"]
    member: Whole


AnyQuestion = Simple | Ticket | Why | Preview | Hint
AnyOrder = (
    Bare
    | MakeMoves
    | AnswerTakeBack
    | Chat
    | Rename
    | AboutSeat
    | AddSeat
    | RemoveSeat
    | BotForSeat
    | SetRules
    | SetOptions
    | OrderSeats
    | GiveSeat
    | Remove
    | HandOn
)
REQUEST: TypeAdapter[AnyQuestion | AnyOrder] = TypeAdapter(
    Annotated[AnyQuestion | AnyOrder, Field(discriminator="type")]
)
