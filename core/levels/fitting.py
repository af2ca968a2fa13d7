"""Gives a sheet that was typed or imported what its class and race would have given it."""

import re

from core.catalogue.entries import Catalogue
from core.levels.build import Build
from core.levels.experience import has_levels
from core.levels.granting import with_counters, with_features, with_stats
from core.levels.headings import builds_on
from core.rules import Pack, Sheet
from core.rules.schema.basics import fold


def fitted(catalogue: Catalogue, pack: Pack, sheet: Sheet) -> Sheet:
    """Nothing that it has is changed, and nothing is chosen for it."""
    builds = builds_on(catalogue, pack, sheet, "en") if has_levels(pack) else []
    is_new = not sheet.features
    for build in builds:
        sheet = with_features(sheet, build.features)
        sheet = with_features(sheet, _chosen(build, sheet) if is_new else ())
        sheet = with_stats(build, sheet, ranks=build is builds[0])
        sheet = with_counters(build, sheet, resize=False)
    return with_features(sheet, _weapons(catalogue, sheet)) if builds and is_new else sheet


def _chosen(build: Build, sheet: Sheet) -> list[str]:
    """Those of its class's options that its own list of features names."""
    listed = {*map(fold, re.split(r"[\n,:;()，：；、（）]", sheet.texts.get("features", "")))}
    options = (key for each in build.picks.values() if not each.rank for key in each.among)
    traits = build.catalogue.traits
    return [key for key in options if listed & {*map(fold, traits[key].name.spellings)}]


def _weapons(catalogue: Catalogue, sheet: Sheet) -> list[str]:
    """They can use what they came with, though it be by a feat that the catalogue lacks."""
    names = {fold(item.name) for item in sheet.items if item.kind == "weapon"}
    return [
        key
        for key, gear in catalogue.gear.items()
        if gear.use and gear.use.attack and names & {*map(fold, gear.name.spellings)}
        if not {*gear.kinds} & {*sheet.features}
    ]
