"""The application with no front end, thread or process."""

from lonetable.app.application import App, Call
from lonetable.app.jobs import InlineJobs
from lonetable.app.open_games import Notifier


def host_call(store, lang="en", notifier=None):
    return Call(App(store, InlineJobs(), notifier or Notifier()), lang)
