"""The game as a full-screen Textual app."""

from adapters.terminal.app.application import TalekeeperApp, run_app

__all__ = ["TalekeeperApp", "run_app"]
