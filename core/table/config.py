"""The operator's settings for every game."""

from typing import Annotated

from pydantic import DirectoryPath, Field, FilePath

from core.locales import Language
from core.messages import Frozen
from core.world.lore import LORE_TOKENS


class GameSettings(Frozen):
    lang: Language | None = None  # With none, a new table takes its first speaker's.
    turn_timeout: Annotated[float, Field(gt=0, allow_inf_nan=False)] = 90
    second_chance_timeout: Annotated[float, Field(gt=0, allow_inf_nan=False)] = 60
    fight_wait: Annotated[float, Field(gt=0, allow_inf_nan=False)] = 90
    round_quiet: Annotated[float, Field(ge=0, allow_inf_nan=False)] = 15
    blocked_words: tuple[Annotated[str, Field(min_length=1)], ...] = ()
    strict_reveals: bool = False
    mature_themes: bool = False
    small_model: bool = False
    memory_tokens: Annotated[int, Field(ge=400)] = 2000
    lore_tokens: Annotated[int, Field(ge=0)] = LORE_TOKENS
    prompt_tokens: Annotated[int, Field(ge=8000)] = 64_000
    polish: bool = False
    staging: bool = True
    model_handouts: bool = True
    font: FilePath | None = None
    font_folders: tuple[DirectoryPath, ...] | None = None  # With none given, the system's.
    debug: bool = False
