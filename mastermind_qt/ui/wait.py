"""A dialog that shows a job's progress."""

from mastermind_qt.model.jobs import Job
from mastermind_qt.ui.widgets.basics import identify
from mastermind_qt.ui.widgets.job_bar import Meter
from mastermind_qt.words.translate import tr

from .context import Context
from .dialog import Dialog


class Wait(Dialog):
    """Closing it stops the work, which then changes nothing."""

    def __init__(self, context: Context, identifier: str, title: str, job: Job) -> None:
        super().__init__(context, identifier, title)
        self._job, self._meter = job, identify(Meter(tr("Progress")), f"{identifier}-progress")
        job.state_changed.connect(self._refresh)
        self.rejected.connect(job.cancel)
        self.add(self._meter)
        self.open_with(self.button("stop", tr("Stop"), self.reject))

    def _refresh(self) -> None:
        self._meter.fill_to(self._job.fraction)
