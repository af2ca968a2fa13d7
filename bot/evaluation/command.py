"""The `eval` subcommand: its options, and its report for a person to read."""

import asyncio
import json
import logging
import os
from collections.abc import Sequence
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer
from pydantic import SecretStr
from rich import box
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.text import Text

from bot.evaluation.cases import Case, load_cases
from bot.evaluation.record import Record, Setup, read_record
from bot.evaluation.running import Run
from bot.evaluation.summary import LIMITS, changes, summarise
from bot.local import Local, local_model
from bot.options import Config, start
from bot.service.lifetime import until_stopped
from core.llm import ModelSettings
from core.locales import Refusal, plain

JUDGE_KEY = "TALEKEEPER_JUDGE_KEY"
_SIGNIFICANT = 0.05
_CAUSES_LISTED = 5

_note = partial(typer.echo, err=True)


def evaluate(
    quick: Annotated[bool, typer.Option("--quick", help="Play 20 turns, not all 270")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object")] = False,
    baseline: Annotated[
        bool, typer.Option("--baseline", help="Score one ordinary prompt in place of the engine")
    ] = False,
    judge: Annotated[str | None, typer.Option(help="A model that reads for paraphrase")] = None,
    judge_url: Annotated[
        str | None, typer.Option(help=f"The judge's own server. Its key is {JUDGE_KEY}")
    ] = None,
    only: Annotated[
        list[str] | None,
        typer.Option(
            help="A kind, seed, language or case id; * is a wildcard. Repeat it to narrow"
        ),
    ] = None,
    record: Annotated[
        Path | None, typer.Option(help="Keep the transcripts here, and resume from them")
    ] = None,
    compare: Annotated[
        Path | None, typer.Option(help="Another run's record, to set beside this one")
    ] = None,
    jobs: Annotated[
        int, typer.Option(min=1, max=32, help="Cases to play at once. More can lengthen the waits")
    ] = 1,
    model: Annotated[str | None, typer.Option(help="The model's name")] = None,
    base_url: Annotated[str | None, typer.Option(help="An OpenAI-compatible server")] = None,
    local: Local = None,
    config: Config = None,
) -> None:
    """Score the configured model as a game master."""
    configured = start(config, logging.ERROR, {"model.name": model, "model.base_url": base_url})
    if local is None and not (configured.model.configured or configured.local.model):
        raise Refusal("eval.no_model")
    lang, cases = configured.game.lang or "en", _chosen(load_cases(quick), only or ())
    judging = _judge_settings(configured.model, judge, judge_url)
    other = read_record(compare) if compare else None
    with local_model(configured, local, _note) as settings:
        setup = Setup.of(settings, baseline)
        kept, console = Record(record, setup), Console(stderr=True)
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        with Progress(*columns, console=console, disable=not console.is_terminal) as bar:
            step = partial(bar.advance, bar.add_task("", total=len(cases)))
            run = Run(settings, kept, baseline, judging, jobs, step)
            finished = asyncio.run(_play(run, cases))
    if not finished:
        done = sum(case.id in kept.played for case in cases)
        key = "eval.stopped_kept" if record else "eval.stopped"
        _note(plain(lang, key, done=done, total=len(cases), file=record))
        return
    summary = summarise(setup, cases, kept.played)
    if other:
        compared = summarise(other[0], cases, other[1])
        summary["compared"] = compared | {"changes": changes(cases, kept.played, other[1])}
    if as_json:
        typer.echo(json.dumps(summary, ensure_ascii=False))
    else:
        _print_report(summary, lang)


async def _play(run: Run, cases: Sequence[Case]) -> bool:
    playing = asyncio.create_task(run.play(cases))
    await until_stopped(playing, playing.cancel)
    return not playing.cancelled()


def _chosen(cases: list[Case], patterns: Sequence[str]) -> list[Case]:
    """Each pattern narrows what the last one left."""
    for pattern in patterns:
        cases = [
            case
            for case in cases
            if any(
                fnmatchcase(name, pattern) for name in (case.id, case.kind, case.seed, case.lang)
            )
        ]
        if not cases:
            raise Refusal("eval.no_cases", pattern=pattern)
    return cases


def _judge_settings(own: ModelSettings, name: str | None, url: str | None) -> ModelSettings | None:
    if name is None and url is None:
        return None
    if name is None or not (url.startswith(("http://", "https://")) if url else own.configured):
        raise Refusal("eval.judge_where")
    if url is None:
        return ModelSettings(base_url=own.base_url, api_key=own.api_key, name=name, temperature=0)
    key = os.environ.get(JUDGE_KEY, "").strip()  # One server's key is never sent to another.
    judge = ModelSettings(name=name, temperature=0)
    return judge.but(base_url=url, api_key=SecretStr(key) if key else None)


def _print_report(summary: dict[str, Any], lang: str) -> None:
    say = partial(plain, lang)
    console = Console(markup=False, highlight=False, emoji=False)
    other = summary.get("compared")
    console.print(say(f"eval.title_{summary['arm']}", **summary))
    headings = ["measure", "count", "rate", *(["before", "change"] if other else ["limit"])]
    table = Table(*(say(f"eval.column_{each}") for each in headings), box=box.SIMPLE_HEAD)
    for name, each in summary["measures"].items():
        limit, (low, high) = LIMITS[name], each["interval"]
        row = [
            Text(("" if limit else "  ") + say(f"eval.{name}")),
            Text(_count(each)),
            Text(f"{each['rate']:.0%} ({low:.0%}–{high:.0%})"),
        ]
        if other:
            row += map(Text, (_count(other["measures"].get(name)), _change(other, name, lang)))
        else:
            row.append(Text(f"{limit:.0%}" if limit else ""))
        table.add_row(*row, style="red" if name in summary["over_limit"] else None)
    console.print(table)
    for name, causes in summary["edges"].items():
        if causes:
            console.print(say(f"eval.edges_{name}", causes=_commonest(causes, lang)))
    for name, each in summary["per_turn"].items():
        low, high = each["interval"]
        console.print(say(f"eval.{name}", median=each["median"], low=low, high=high))
    faults = "; ".join(say(f"eval.{name}") for name in summary["over_limit"])
    console.print(f"\n{say('eval.' + summary['verdict'], faults=faults)}", style="bold")
    console.print(say("eval.judged" if summary["judge"] else "eval.not_judged", **summary))


def _commonest(causes: dict[str, int], lang: str) -> str:
    """A model wrote them, so `repr` keeps their control characters from the terminal."""
    return ", ".join(
        f"{repr(cause) if cause else plain(lang, 'eval.no_cause')} ({count})"
        for cause, count in [*causes.items()][:_CAUSES_LISTED]
    )


def _count(measure: dict[str, Any] | None) -> str:
    return f"{measure['count']}/{measure['of']}" if measure else ""


def _change(other: dict[str, Any], name: str, lang: str) -> str:
    change = other["changes"].get(name)
    if not change or change["p"] >= _SIGNIFICANT:
        return ""
    return plain(lang, "eval.better" if change["better"] > change["worse"] else "eval.worse")
