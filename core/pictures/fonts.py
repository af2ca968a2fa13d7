"""Finds the machine's fonts, and which of them can draw each character."""

import os
import re
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from io import BytesIO
from pathlib import Path
from typing import Literal, NamedTuple

from fontTools.ttLib import TTFont
from PIL import ImageFont

Style = Literal["serif", "serif_bold", "italic", "sans", "sans_bold", "mono", "mono_bold"]
Font = Path | None  # None is the plain Latin font inside Pillow.

# File names without their suffixes: Linux's, then macOS's and Windows's. The best come first.
_LATIN: dict[Style, str] = {
    "serif": "NotoSerif-Regular, DejaVuSerif, LiberationSerif-Regular, Georgia",
    "serif_bold": "NotoSerif-Bold, DejaVuSerif-Bold, LiberationSerif-Bold, Georgia Bold, georgiab",
    "italic": "NotoSerif-Italic, DejaVuSerif-Italic, LiberationSerif-Italic, Georgia Italic, "
    "georgiai",
    "sans": "NotoSans-Regular, DejaVuSans, LiberationSans-Regular, Arial",
    "sans_bold": "NotoSans-Bold, DejaVuSans-Bold, LiberationSans-Bold, Arial Bold, arialbd",
    "mono": "DejaVuSansMono, NotoSansMono-Regular, LiberationMono-Regular, Menlo, consola",
    "mono_bold": "DejaVuSansMono-Bold, NotoSansMono-Bold, LiberationMono-Bold, Courier New Bold, "
    "consolab",
}
_HEITI = (
    "NotoSansCJK-Regular, NotoSansCJKsc-Regular, NotoSansSC-Regular, SourceHanSans-Regular, "
    "SourceHanSansSC-Regular, NotoSansCJK-VF, wqy-microhei, wqy-zenhei, DroidSansFallbackFull, "
    "PingFang, Hiragino Sans GB, STHeiti Medium, Arial Unicode, msyh, simhei, "
    "AppleSDGothicNeo, malgun"
)
_HEITI_BOLD = "NotoSansCJK-Bold, NotoSansCJKsc-Bold, NotoSansSC-Bold, SourceHanSans-Bold, msyhbd"
_SONGTI = "NotoSerifCJK-Regular, NotoSerifCJKsc-Regular, NotoSerifSC-Regular, Songti, simsun, uming"
_CHINESE: dict[Style, str] = {
    "serif": _SONGTI,
    "serif_bold": "NotoSerifCJK-Bold, NotoSerifCJKsc-Bold, NotoSerifSC-Bold, " + _HEITI_BOLD,
    "italic": "ukai, simkai, " + _SONGTI,
    "sans": _HEITI,
    "sans_bold": _HEITI_BOLD,
    "mono": _HEITI,
    "mono_bold": _HEITI_BOLD,
}
_MOST_FACES = 16
# Letters are set one by one from the left, which would garble Hebrew, Arabic and Indic scripts.
_NEEDS_SHAPING = re.compile("[\u0590-\u0dff\u0f00-\u109f\u1780-\u17ff\ufb1d-\ufdff\ufe70-\ufefc]")


class NoGlyph(Exception):
    """No font here can draw a character."""


class FontReport(NamedTuple):
    """The file that draws each script, or None if pictures in it go as text."""

    latin: str | None
    chinese: str | None
    own_unreadable: bool


class Fonts:
    """Nothing is read until it is needed, which is in the thread that draws."""

    def __init__(self, own: Path | None = None, folders: Sequence[Path] | None = None) -> None:
        self._own = own
        self._folders = _system_folders() if folders is None else folders
        self._chains = cache(self._chain)

    def find(self, character: str, style: Style, chinese: bool) -> Font:
        """In `chinese` text the Chinese fonts come first, for their wide punctuation."""
        for font in () if _NEEDS_SHAPING.match(character) else self._chains(style, chinese):
            if ord(character) in _read(font)[1]:
                return font
        raise NoGlyph(f"U+{ord(character):04X}")

    def report(self) -> FontReport:
        def drawing(character: str) -> str | None:
            try:
                path = self.find(character, "sans", not character.isascii())
            except NoGlyph:
                return None
            return path.name if path else "Aileron"

        return FontReport(drawing("A"), drawing("说"), bool(self._own and not _read(self._own)[1]))

    def _chain(self, style: Style, chinese: bool) -> list[Font]:
        latin, han = (_LATIN[style], _LATIN["sans"]), (_CHINESE[style], _HEITI, _SONGTI)
        lists = (*han, *latin) if chinese else (*latin, *han)
        names = dict.fromkeys(name for each in lists for name in each.lower().split(", "))
        found = [self._installed[name] for name in names if name in self._installed]
        return [self._own, *found, None] if self._own else [*found, None]

    @cached_property
    def _installed(self) -> dict[str, Path]:
        files = (file for folder in self._folders for file in sorted(folder.rglob("*")))
        return {f.stem.lower(): f for f in files if f.suffix.lower() in (".ttf", ".otf", ".ttc")}


def _system_folders() -> list[Path]:
    shared = ("/usr/share/fonts", "/usr/local/share/fonts", "/System/Library/Fonts")
    own = (".fonts", ".local/share/fonts", "Library/Fonts", "AppData/Local/Microsoft/Windows/Fonts")
    windows = [Path(os.environ["WINDIR"], "Fonts")] if "WINDIR" in os.environ else []
    return [*map(Path, shared), Path("/Library/Fonts"), *windows, *(Path.home() / d for d in own)]


@cache
def _read(path: Font) -> tuple[int, frozenset[int]]:
    """Which of a file's faces to use, and its characters. A file that is no font has none."""
    try:
        index = _simplified_face(path) if path else 0
        with TTFont(path or BytesIO(_built_in(10).font_bytes), fontNumber=index, lazy=True) as font:
            return index, frozenset(font.getBestCmap())
    except Exception:  # fontTools raises all kinds on a damaged file.
        return 0, frozenset()


def _simplified_face(path: Path) -> int:
    """A collection may hold Japanese and Korean forms of the same characters too."""
    for index in range(_MOST_FACES):
        try:
            family = ImageFont.truetype(path, 10, index).getname()[0] or ""
        except OSError:
            if index == 0:
                raise
            break
        if family.endswith(" SC"):
            return index
    return 0


@lru_cache(64)
def sized(path: Font, size: int) -> ImageFont.FreeTypeFont:
    if path is None:
        return _built_in(size)
    return ImageFont.truetype(path, size, _read(path)[0], layout_engine=ImageFont.Layout.BASIC)


def _built_in(size: int) -> ImageFont.FreeTypeFont:
    font = ImageFont.load_default(size)
    assert isinstance(font, ImageFont.FreeTypeFont)
    return font
