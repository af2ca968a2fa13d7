"""The operator's settings for every game."""

from typing import Annotated

from pydantic import DirectoryPath, Field, FilePath

from core.locales import Language
from core.messages import Frozen
from core.world.lore import LORE_TOKENS


class GameSettings(Frozen):
    # A language's code, for new tables. With none, that of the first speaker's app.
    lang: Language | None = None
    # Seconds that a turn may wait for its first story word, and the longest silence after that.
    # Building a world gets three times this.
    turn_timeout: Annotated[float, Field(gt=0, allow_inf_nan=False)] = 90
    # Seconds that a turn waits for a player to spend Luck, push a roll or react in a fight.
    second_chance_timeout: Annotated[float, Field(gt=0, allow_inf_nan=False)] = 60
    # Seconds that a fight waits for a player who is holding others up.
    fight_wait: Annotated[float, Field(gt=0, allow_inf_nan=False)] = 90
    # Seconds of quiet that close a group's round.
    round_quiet: Annotated[float, Field(ge=0, allow_inf_nan=False)] = 15
    # A list of words that are masked in all that the bot says.
    blocked_words: tuple[Annotated[str, Field(min_length=1)], ...] = ()
    strict_reveals: bool = False  # A secret with no gate also needs a successful check.
    mature_themes: bool = False  # Let keepers turn on skills for adults.
    small_model: bool = False  # Shorter rulings and more guards, for a small model.
    # Room for the past in each prompt. More remembers more, and costs more.
    memory_tokens: Annotated[int, Field(ge=400)] = 2000
    # Room in each prompt for lore whose keys are named.
    lore_tokens: Annotated[int, Field(ge=0)] = LORE_TOKENS
    # The most in any prompt. A longer one loses the seed's own prompts, then its history, then the
    # end of its standing text, and the log has a warning.
    prompt_tokens: Annotated[int, Field(ge=8000)] = 64_000
    # Draft, critique and rewrite each telling. It adds two calls before the first word.
    polish: bool = False
    staging: bool = True  # Title cards, handouts and sound, at any table.
    model_handouts: bool = True  # Whether a model may write handouts.
    font: FilePath | None = None  # A `.ttf`, `.otf` or `.ttc` file to try before any other font.
    # Where to look for fonts. With none, the system's folders.
    font_folders: tuple[DirectoryPath, ...] | None = None
    # Show each ruling, spoilers and all, in private chats. It is `play --debug`.
    debug: bool = False
